"""Files of a single column, with a whole row in each cell: “2x Liberators 100”."""

import re
from itertools import islice

from bot.spreadsheets.armies.patterns import BULLET
from bot.spreadsheets.cells import Cells, cited, some_cited, tidy
from bot.spreadsheets.grid import HEADINGS_WITHIN, SEPARATORS, Grid, Text, headings_in
from games.core.materials import Material
from games.core.refusal import Refused

_SPLIT_THOUSANDS = re.compile(r"(?<=[ (\[][1-9]), (?=\d{3}(?!\d))")
"""The comma in “Giant (1, 200)”, which was “(1,200)” before the line was split at commas."""


def loose_lines(file: Grid | Text, material: Material) -> dict[int, str]:
    """The lines that are not empty, by their numbers. A file that has headings gives none."""
    if isinstance(file, Grid):
        lines = {cells.row: ", ".join(_filled(cells)) for cells in file.rows}
    else:
        # A spreadsheet may have saved them, with quotes and empty cells.
        numbered = enumerate(file.text.split("\n"), 1)
        lines = {row: _bare(line) for row, line in numbered}
        lines = {row: line for row, line in lines.items() if line}
    top = islice(lines.values(), HEADINGS_WITHIN)
    split = (Cells(0, re.split(f"[{SEPARATORS}]", line)) for line in top)
    return {} if any(headings_in(cells, material) for cells in split) else lines


def as_table(grid: Grid, material: Material) -> Grid:
    """Turn a plain list into a table. A list needs no heading, and no quotes round a comma.

    Any other file is returned as it is.
    """
    headed = [cells for cells in grid.rows[:HEADINGS_WITHIN] if headings_in(cells, material)]
    single = headed if grid.split_at_commas else grid.rows
    if any(len(_filled(cells)) > 1 for cells in single):
        return grid
    lines = [Cells(cells.row, [_one_line(cells)]) for cells in grid.rows]
    top = enumerate(lines[:HEADINGS_WITHIN])
    start = next((at for at, line in top if _is_whole(line.texts[0], material)), None)
    if start is None:
        if material.is_army and not headed and {len(_filled(c)) for c in grid.rows} == {1}:
            raise Refused(
                f"I find no unit with its points in {some_cited(line.texts[0] for line in lines)}. "
                "Bring the text that your app exports, or give each unit a line: “Pikes 120”."
            )
        return grid
    if headed:
        return Grid(lines, grid.remarks)
    heading = Cells(lines[start].row - 1, [material.columns[0].name])
    titles = [line.texts[0] for line in lines[:start]]
    skipped = [f"Skipped as a title: {some_cited(titles)}."] if titles else []
    return Grid([heading, *lines[start:]], [*skipped, *grid.remarks])


def _bare(line: str) -> str:
    """A tab between two texts separates cells, and one before the first only indents."""
    return ", ".join(filter(None, map(tidy, line.split("\t")))).strip(f'{SEPARATORS}" ')


def _one_line(cells: Cells) -> str:
    """Join what was split at commas, and drop any bullet."""
    line = _SPLIT_THOUSANDS.sub(",", ", ".join(_filled(cells)))
    if len(_filled(cells)) > 1 and (split := re.search(r" ([1-9]),(\d{3})$", line)):
        raise Refused(
            f"Row {cells.row}: {cited(line)} could end in {split[1]}{split[2]} or in {split[2]}. "
            "Put the points in brackets."
        )
    bullet = BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _filled(cells: Cells) -> list[str]:
    return [text for text in cells.texts if text]


def _is_whole(line: str, material: Material) -> bool:
    texts = material.spread({material.columns[0].name: line})
    required = [column.name for column in material.columns if column.default is None]
    return len(texts) > 1 and all(map(texts.get, required))
