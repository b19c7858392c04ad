"""From a file's bytes to its cells, with the rows numbered as a spreadsheet shows them."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from typing import NamedTuple

from bot.spreadsheets.cells import folded, tidy
from games.core.materials import Column, Material
from games.core.refusal import Refused

LARGEST = 128_000
"""In bytes. No cell of such a file can be over the csv module's own limit."""
SEPARATORS = ",;\t|"
HEADINGS_WITHIN = 20

# Excel obeys this line and hides it, so it is not counted as a row.
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n ])"?[,; \t]*\n', re.IGNORECASE)
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)


class Cells(NamedTuple):
    row: int
    texts: list[str]


def check_size(size: int) -> None:
    if size > LARGEST:
        raise Refused(
            f"This file is over {LARGEST // 1000} kB, the most that I read. "
            "Save just the one sheet, as “CSV UTF-8”."
        )


def filled_rows(content: bytes, material: Material) -> list[Cells]:
    """Split by whichever separator brings out the most of the material's headings."""
    check_size(len(content))
    text = _CODE_FENCE.sub("", re.sub(r"\r\n?", "\n", _decoded(content)))
    separators = SEPARATORS
    if stated := _SEPARATOR_LINE.match(text):
        separators, text = stated[1], text[stated.end() :]

    def fit(separator: str) -> tuple[int, int]:
        """The width settles it for a lone heading, since “name;” passes for “name”."""
        top = islice(_split(text, separator, strict=False), HEADINGS_WITHIN)
        return max(((headings_in(row, material), len(row.texts)) for row in top), default=(0, 0))

    return list(_split(text, max(separators, key=fit), strict=True))


def headings_in(cells: Cells, material: Material) -> int:
    return sum(bool(places_of(column, cells)) for column in material.columns)


def places_of(column: Column, header: Cells) -> list[int]:
    """Where its name stands, or failing that its other headings."""
    headings = [folded(text) for text in header.texts]
    name = folded(column.name)
    accepted = {name} if name in headings else set(map(folded, column.aliases))
    return [place for place, heading in enumerate(headings) if heading in accepted]


def _decoded(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refused(
            "This file is not UTF-8 text: it is a workbook, or was saved in another encoding. "
            "In Excel, save it as “CSV UTF-8”; in Google Sheets, download it as CSV."
        ) from None


def _split(text: str, separator: str, *, strict: bool) -> Iterator[Cells]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    row = 0
    try:
        for row, cells in enumerate(reader, 1):
            if any(texts := [tidy(cell) for cell in cells]):
                yield Cells(row, texts)
    except csv.Error:
        raise Refused(
            f"Row {row + 1}: a cell starts with a quotation mark and does not end with one. "
            "Remove the mark, or save the file from a spreadsheet."
        ) from None
