"""The row of headings, and the reading of each row under it."""

import re
from dataclasses import dataclass
from typing import Self

from bot.spreadsheets.cells import cited, folded, value_of
from bot.spreadsheets.grid import HEADINGS_WITHIN, Cells, headings_in, places_of
from games.core.materials import Material, Row
from games.core.refusal import Refused
from games.core.words import listed

_TOTAL = "(?:grand|sub)?(?:totals?|sum)"


@dataclass(frozen=True)
class Header:
    material: Material
    cells: Cells
    places: dict[str, int]
    """By name, for the columns that the file has."""

    @classmethod
    def among(cls, rows: list[Cells], material: Material) -> Self:
        cells = max(rows[:HEADINGS_WITHIN], key=lambda cells: headings_in(cells, material))
        places = {}
        for column in material.columns:
            found = places_of(column, cells)
            if len(found) > 1:
                first, second = (cited(cells.texts[place]) for place in found[:2])
                raise Refused(
                    f"Row {cells.row}: the headings {first} and {second} both mean "
                    f"{column.name}. Rename or delete one."
                )
            if found:
                places[column.name] = found[0]
        if missing := [
            c.name for c in material.columns if c.default is None and c.name not in places
        ]:
            raise Refused(
                f"Row {cells.row}: I find no heading for {listed(missing)} in "
                f"{_some(cells.texts)}. Put a row of headings above the others: "
                f"{', '.join(column.name for column in material.columns)}."
            )
        return cls(material, cells, places)

    def is_repeated_by(self, cells: Cells) -> bool:
        return _headings(cells) == _headings(self.cells)

    def read(self, cells: Cells) -> Row:
        named = {name: "".join(cells.texts[at : at + 1]) for name, at in self.places.items()}
        try:
            self._check_width(cells)
            self._check_no_total([next(filter(None, cells.texts)), next(iter(named.values()))])
            return {c.name: value_of(c, named.get(c.name, "")) for c in self.material.columns}
        except Refused as refusal:
            raise Refused(f"Row {cells.row}: {refusal}") from None

    def remarks(self) -> list[str]:
        """A misspelt heading would otherwise pass unseen, as a column left to its default."""
        used = self.places.values()
        unused = [text for at, text in enumerate(self.cells.texts) if text and at not in used]
        absent = [column.name for column in self.material.columns if column.name not in self.places]
        return [
            *([f"Columns not used: {_some(unused)}."] if unused else []),
            *([f"Columns not found, and so left empty: {listed(absent)}."] if absent else []),
        ]

    def _check_width(self, cells: Cells) -> None:
        last = max(place for place, text in enumerate(self.cells.texts) if text)
        if surplus := next(filter(None, cells.texts[last + 1 :]), ""):
            raise Refused(
                f"it has more cells than there are headings, from {cited(surplus)} on. If a value "
                "was split, put it in quotation marks; otherwise give the column a heading."
            )

    def _check_no_total(self, labels: list[str]) -> None:
        """“Total” and “Total points” are sums; “Total War” is a name."""
        what = "|".join(folded(column.name) + "s?" for column in self.material.columns)
        for label in labels:
            if re.fullmatch(f"(?:{what})?{_TOTAL}(?:{what})?", folded(label)):
                raise Refused(
                    f"{cited(label)} looks like a total of other rows. "
                    "Delete the row, or give it another name."
                )


def _headings(cells: Cells) -> list[str]:
    return [folded(text) for text in cells.texts if text]


def _some(texts: list[str]) -> str:
    filled = [cited(text) for text in texts if text]
    return listed([*filled[:4], f"{len(filled) - 4} more"] if filled[5:] else filled)
