"""The one reader of a group's files: from bytes, to rows, to the move that brings them in."""

from dataclasses import dataclass

from bot.spreadsheets.cells import folded
from bot.spreadsheets.grid import filled_rows
from bot.spreadsheets.header import Header
from games.core.materials import BadRow, Material, Row
from games.core.refusal import Refused
from games.core.words import counted

BETWEEN = " · "


@dataclass(frozen=True)
class Reading:
    material: Material
    rows: list[Row]
    action: object
    remarks: list[str]
    """What was passed over or filled in."""

    @property
    def title(self) -> str:
        return f"{self.material.title}: {counted(len(self.rows), 'row')}"

    @property
    def lines(self) -> list[str]:
        """The headings, then each row."""
        names = [column.name for column in self.material.columns]
        values = [[str(row[name]) or "–" for name in names] for row in self.rows]
        return [BETWEEN.join(line) for line in [names, *values]]

    @property
    def text(self) -> str:
        return "\n".join([self.title, *self.lines])


def read(content: bytes, material: Material) -> Reading:
    filled = filled_rows(content, material)
    if not any(folded(text) for cells in filled for text in cells.texts):
        raise Refused("This file is empty. /template gives one to start from.")
    header = Header.among(filled, material)
    top = header.cells.row
    body = [cells for cells in filled if cells.row > top and not header.is_repeated_by(cells)]
    if not body:
        raise Refused(f"Row {top}: there is nothing under these headings. Add at least one row.")
    if len(body) > material.most_rows:
        raise Refused(
            f"Row {body[material.most_rows].row}: this file has {len(body)} rows under its "
            f"headings, and the most is {material.most_rows}. Delete some."
        )
    rows = [header.read(cells) for cells in body]
    try:
        action = material.action(rows)
    except BadRow as bad:
        raise Refused(f"Row {body[bad.index].row}: {bad}") from None
    skipped = [f"Skipped: all above the headings in row {top}."] if filled[0].row < top else []
    return Reading(material, rows, action, [*skipped, *header.remarks()])
