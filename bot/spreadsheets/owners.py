"""Lists of several players' rows: a name stands for the rows under it, and a total may end them."""

from collections.abc import Iterator

from bot.spreadsheets.cells import Cells, cited, rows_cited
from bot.spreadsheets.header import Header
from bot.spreadsheets.totals import is_sum, says_total
from games.core.materials import OWNER
from games.core.refusal import Refused


def with_owners(body: list[Cells], header: Header) -> tuple[list[Cells], list[str]]:
    """The rows, each with its player's name, and a remark on any totals that are left out."""
    if not any(_owner(cells, header) for cells in body):
        return body, []
    kept: list[Cells] = []
    totals: list[Cells] = []
    for cells in _continued(body, header):
        (totals if _is_subtotal(cells, kept, header) else kept).append(cells)
    if not totals:
        return kept, []
    name = cited(header.name_in(totals[0]))
    return kept, [f"{rows_cited(totals)}: {name} is one player’s total, so it is left out."]


def _continued(body: list[Cells], header: Header) -> Iterator[Cells]:
    place, owner = header.places[OWNER.name], ""
    for cells in body:
        owner = _owner(cells, header) or owner
        if not owner:
            raise Refused(f"Row {cells.row}: {OWNER.name} is empty, and no row above names one.")
        before, after = cells.texts[:place], cells.texts[place + 1 :]
        if any(before + after):
            yield Cells(cells.row, [*before, *[""] * (place - len(before)), owner, *after])


def _is_subtotal(cells: Cells, above: list[Cells], header: Header) -> bool:
    material = header.material
    if not (0 < len(above) <= material.most_rows and says_total(header.name_in(cells))):
        return False
    owner = _owner(above[-1], header)
    theirs = [header.read(each) for each in above if _owner(each, header) == owner]
    return is_sum(header.texts(cells), theirs, material)


def _owner(cells: Cells, header: Header) -> str:
    return header.written(cells).get(OWNER.name, "")
