"""The one reader of a group's files: from bytes, to rows, to the move that brings them in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.spreadsheets.armies.army import Army, exported_army, plain_list_doubts
from bot.spreadsheets.cells import Cells, cited, folded, rows_cited
from bot.spreadsheets.grid import Grid, grid_of, opened
from bot.spreadsheets.header import Header
from bot.spreadsheets.lists import as_table, loose_lines
from bot.spreadsheets.owners import with_owners
from bot.spreadsheets.totals import is_sum, says_total
from games.core.materials import OWNER, QUANTITY, BadRow, Material, Row
from games.core.refusal import Refused
from games.core.words import counted, listed

BETWEEN = " · "
_ARMY = ("unit", "points", QUANTITY.name)


@dataclass(frozen=True)
class Reading:
    material: Material
    rows: list[Row]
    action: object
    remarks: list[str]
    """What may have been misread, then what was passed over or filled in."""
    owners: dict[str, int]
    """The players that it names, each with the number of their first row."""

    @property
    def title(self) -> str:
        return f"{self.material.title}: {counted(len(self.rows), 'row')}"

    @property
    def lines(self) -> list[str]:
        """The headings, then each row."""
        names = [
            column.name
            for column in self.material.columns
            if not column.seldom or any(row[column.name] != column.default for row in self.rows)
        ]
        values = [[str(row[name]) or "–" for name in names] for row in self.rows]
        return [BETWEEN.join(line) for line in [names, *values]]

    @property
    def text(self) -> str:
        return "\n".join([self.title, *self.lines])


def read(content: bytes, material: Material) -> Reading:
    file = opened(content, material)
    lines = loose_lines(file, material) if material.is_army else {}
    if army := exported_army(lines):
        return _of_army(army, material, file.remarks)
    reading = _of_table(as_table(grid_of(file, material), material), material)
    if not lines:
        return reading
    points = [row["points"] * row[QUANTITY.name] for row in reading.rows]
    return replace(reading, remarks=[*plain_list_doubts(lines, points), *reading.remarks])


def _of_army(army: Army, material: Material, remarks: list[str]) -> Reading:
    header = Header(material, Cells(0, [*_ARMY]), {name: at for at, name in enumerate(_ARMY)})
    body = [Cells(unit.row, [unit.name, str(unit.points), str(unit.times)]) for unit in army.units]
    rows = {cells.row: header.read(cells) for cells in body}
    return _reading(material, rows, [*army.remarks, *remarks])


def _of_table(grid: Grid, material: Material) -> Reading:
    filled = grid.rows
    if not any(folded(text) for cells in filled for text in cells.texts):
        raise Refused("This file is empty. /template gives one to start from.")
    header = Header.among(filled, material)
    top = header.cells.row
    body = [cells for cells in filled if cells.row > top and not header.is_repeated_by(cells)]
    body, subtotals = with_owners(body, header)
    if not body:
        raise Refused(f"Row {top}: there is nothing under these headings. Add at least one row.")
    body, doubts = _without_total(body, header)
    if len(body) > material.most_rows:
        raise Refused(
            f"Row {body[material.most_rows].row}: this file has {len(body)} rows under its "
            f"headings, and the most is {material.most_rows}. Delete some."
        )
    rows = {cells.row: header.read(cells) for cells in body}
    doubts += subtotals + _borrowed(body, header)
    if grid.split_at_commas:
        for cells in body:
            header.check_no_split_number(cells)
    skipped = [f"Skipped: all above the headings in row {top}."] if filled[0].row < top else []
    return _reading(material, rows, [*doubts, *grid.remarks, *skipped, *header.remarks()])


def read_again(rows: Sequence[Row], material: Material) -> Reading:
    """Read rows that were saved earlier by today's columns. A new column gets its default."""
    names = [column.name for column in material.columns]
    header = Header(material, Cells(1, names), {name: at for at, name in enumerate(names)})
    body = [Cells(n, [str(row.get(name, "")) for name in names]) for n, row in enumerate(rows, 2)]
    return _reading(material, {cells.row: header.read(cells) for cells in body}, [])


def _reading(material: Material, numbered: dict[int, Row], remarks: list[str]) -> Reading:
    rows = list(numbered.values())
    try:
        action = material.action(rows)
    except BadRow as bad:
        raise Refused(f"Row {list(numbered)[bad.index]}: {bad}") from None
    owners: dict[str, int] = {}
    for number, row in numbered.items():
        if owner := row.get(OWNER.name):
            owners.setdefault(owner, number)
    if any(row.get(QUANTITY.name, 1) > 1 for row in rows):
        remarks = [*remarks, "A row with a quantity is repeated: its numbers are for each one."]
    return Reading(material, rows, action, remarks, owners)


def _without_total(body: list[Cells], header: Header) -> tuple[list[Cells], list[str]]:
    """Leave out the last row if both its numbers and its name say that it is a total."""
    *above, last = body
    remarks = []
    if len(above) <= header.material.most_rows and is_sum(
        header.texts(last), [header.read(cells) for cells in above], header.material
    ):
        name = header.name_in(last)
        found = f"Row {last.row}: {cited(name)} equals the sum of the rows above"
        if says_total(name):
            body, remarks = above, [f"{found}, so it is left out."]
        else:
            remarks = [f"{found}. It is kept: if it is a total, delete it."]
    if named := [cells for cells in body if says_total(header.name_in(cells))]:
        remarks.append(
            f"{rows_cited(named)}: {cited(header.name_in(named[0]))} is named like a total. "
            "It is kept: if it is one, delete it."
        )
    return body, remarks


def _borrowed(body: list[Cells], header: Header) -> list[str]:
    found = [cells for cells in body if header.borrowed(cells)]
    if not found:
        return []
    empty = listed(header.borrowed(found[0]))
    return [f"{rows_cited(found)}: {empty} is empty, so the number in the name is taken."]
