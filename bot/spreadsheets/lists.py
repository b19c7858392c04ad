"""Files of a single column, with a whole row in each cell: “2x Liberators 100”."""

from bot.spreadsheets.cells import Cells, some_cited
from bot.spreadsheets.grid import HEADINGS_WITHIN, Grid, headings_in
from games.core.materials import Material


def as_table(grid: Grid, material: Material) -> Grid:
    """Turn a plain list into a table. A list needs no heading, and no quotes round a comma.

    Any other file is returned as it is.
    """
    headed = [cells for cells in grid.rows[:HEADINGS_WITHIN] if headings_in(cells, material)]
    single = headed if grid.split_at_commas else grid.rows
    if any(len(_filled(cells)) > 1 for cells in single):
        return grid
    lines = [Cells(cells.row, [", ".join(_filled(cells))]) for cells in grid.rows]
    top = enumerate(lines[:HEADINGS_WITHIN])
    start = next((at for at, line in top if _is_whole(line.texts[0], material)), None)
    if start is None:
        return grid
    if headed:
        return Grid(lines, grid.remarks)
    heading = Cells(lines[start].row - 1, [material.columns[0].name])
    titles = [line.texts[0] for line in lines[:start]]
    skipped = [f"Skipped as a title: {some_cited(titles)}."] if titles else []
    return Grid([heading, *lines[start:]], [*skipped, *grid.remarks])


def _filled(cells: Cells) -> list[str]:
    return [text for text in cells.texts if text]


def _is_whole(line: str, material: Material) -> bool:
    texts = material.spread({material.columns[0].name: line})
    required = [column.name for column in material.columns if column.default is None]
    return len(texts) > 1 and all(map(texts.get, required))
