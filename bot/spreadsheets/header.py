"""The row of headings, and the reading of each row under it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from bot.spreadsheets.cells import Cells, cited, folded, some_cited, value_of, whole_number
from bot.spreadsheets.grid import HEADINGS_WITHIN, headings_in, places_of
from bot.spreadsheets.totals import says_only_total
from games.core.materials import OWNER, QUANTITY, Column, Material, Row
from games.core.refusal import Refused
from games.core.words import listed

_SPLIT_NUMBER = re.compile(r"[1-9]\d{0,2},\d{3}(?:\.\d+)?")
_NAME = Column("name")


@dataclass(frozen=True)
class Header:
    material: Material
    cells: Cells
    places: dict[str, int]
    """The place of each column that the file has, by the column's name."""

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
        if OWNER in material.columns and OWNER.name not in places:
            # Beside a heading for the row's own name, “Name” is the player's.
            for spare in set(places_of(_NAME, cells)) - set(places.values()):
                places[OWNER.name] = spare
        header = cls(material, cells, places)
        found_in = {*places, *header._within_names([r for r in rows if r.row > cells.row])}
        usual = [column for column in material.columns if not column.seldom]
        if missing := [c.name for c in usual if c.default is None and c.name not in found_in]:
            raise Refused(
                f"Row {cells.row}: I find no heading for {listed(missing)} in "
                f"{some_cited(cells.texts)}. Put a row of headings above the others: "
                f"{', '.join(column.name for column in usual)}."
            )
        return header

    def is_repeated_by(self, cells: Cells) -> bool:
        return _headings(cells) == _headings(self.cells)

    def texts(self, cells: Cells) -> Mapping[str, str]:
        return self.material.spread(self.written(cells))

    def written(self, cells: Cells) -> dict[str, str]:
        return {name: "".join(cells.texts[at : at + 1]) for name, at in self.places.items()}

    def name_in(self, cells: Cells) -> str:
        """A row's name: its cell under the material's first column, or else its first text."""
        return next(filter(None, [next(iter(self.texts(cells).values())), *cells.texts]))

    def check_no_split_number(self, cells: Cells) -> None:
        """Refuse a number that a comma may have split between two cells, as in 1,200."""
        columns = [column for column in self.material.columns if column.name in self.places]
        ranges = {self.places[column.name]: column.numbers for column in columns if column.numbers}
        for at, numbers in ranges.items():
            pair = ",".join([*cells.texts, "", ""][at : at + 2])
            joined = whole_number(pair) if _SPLIT_NUMBER.fullmatch(pair) else None
            if at + 1 not in ranges and joined is not None and joined in numbers:
                raise Refused(
                    f"Row {cells.row}: {cited(pair)} could be one number, or two cells. Write "
                    f"{joined} if it is one. If it is two, save the file as .xlsx."
                )

    def borrowed(self, cells: Cells) -> list[str]:
        """The required columns that are empty in this row, and were filled from its name."""
        written, texts = self.written(cells), self.texts(cells)
        required = [column.name for column in self.material.columns if column.default is None]
        return [name for name in required if written.get(name) == "" and texts[name]]

    def read(self, cells: Cells) -> Row:
        named = self.texts(cells)
        try:
            self._check_width(cells)
            self._check_no_total([next(filter(None, cells.texts)), self.name_in(cells)])
            return {c.name: value_of(c, named.get(c.name, "")) for c in self.material.columns}
        except Refused as refusal:
            raise Refused(f"Row {cells.row}: {refusal}") from None

    def remarks(self) -> list[str]:
        """Remark on the headings.

        A misspelt one would otherwise pass as a column left to its default.
        """
        used = self.places.values()
        unused = [text for at, text in enumerate(self.cells.texts) if text and at not in used]
        optional = [c.name for c in self.material.columns if c.default is not None and not c.seldom]
        absent = [name for name in optional if name not in self.places]
        return [
            *([f"Columns not used: {some_cited(unused)}."] if unused else []),
            *([f"Columns not found, and so left empty: {listed(absent)}."] if absent else []),
        ]

    def _within_names(self, body: list[Cells]) -> set[str]:
        """The columns that some row has a value for, perhaps in its name as in “Spearmen 120”.

        This is empty if numbers stand under an unknown heading, which may be a misspelling.
        """
        used = self.places.values()
        unused = (text for cells in body for at, text in enumerate(cells.texts) if at not in used)
        if any(whole_number(text) is not None for text in unused):
            return set()
        return {name for cells in body for name in self.texts(cells)}

    def _check_width(self, cells: Cells) -> None:
        last = max(place for place, text in enumerate(self.cells.texts) if text)
        if surplus := next(filter(None, cells.texts[last + 1 :]), ""):
            raise Refused(
                f"it has more cells than there are headings, from {cited(surplus)} on. If a value "
                "was split, put it in quotation marks; otherwise give the column a heading."
            )

    def _check_no_total(self, labels: list[str]) -> None:
        repeated = ", with each counted by its quantity" if QUANTITY.name in self.places else ""
        for label in labels:
            if says_only_total(label, self.material):
                raise Refused(
                    f"{cited(label)} looks like a total of other rows, but is not a last row that "
                    f"equals their sum{repeated}. Delete the row, or give it another name."
                )


def _headings(cells: Cells) -> list[str]:
    return [folded(text) for text in cells.texts if text]
