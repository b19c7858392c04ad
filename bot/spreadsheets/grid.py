"""From a file's bytes to its cells, with the rows numbered as a spreadsheet shows them."""

import csv
import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import islice
from typing import NamedTuple

from charset_normalizer import from_bytes

from bot.spreadsheets.cells import Cells, cited, folded, some_cited, tidy
from games.core.materials import Column, Material
from games.core.refusal import Refused

LARGEST = 128_000
"""The largest file, in bytes. No cell of such a file can be over the csv module's own limit."""
SEPARATORS = ",;\t|"
HEADINGS_WITHIN = 20

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

# Excel obeys this line and hides it, so it is not counted as a row.
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n ])"?[,; \t]*\n', re.IGNORECASE)
_CODE_FENCE = re.compile(r"^ *```(?:\w+$)?|``` *$", re.MULTILINE)


class Grid(NamedTuple):
    rows: list[Cells]
    """The rows that are not empty."""
    remarks: list[str]
    split_at_commas: bool = False


def check_file(name: str, size: int) -> None:
    """Refuse a file by its name or size, before it is read."""
    if suffix := re.search(r"\.(xls|xlsb|f?ods|numbers)$", name.lower()):
        raise Refused(f"I cannot read {suffix[0]} files. Save or export it as .xlsx or CSV.")
    if suffix := re.search(r"\.(rosz?|json|html?|pdf|png|jpe?g)$", name.lower()):
        raise Refused(f"I cannot read {suffix[0]} files. Export the list as plain text, or as CSV.")
    _check_size(size)


class Text(NamedTuple):
    text: str
    remarks: list[str]


def opened(content: bytes, material: Material) -> Grid | Text:
    """A workbook's cells, or any other file's text."""
    _check_size(len(content))
    if content.startswith(_OLD_OFFICE):
        raise Refused(
            "This is an old .xls workbook, or one with a password. "
            "Save it as .xlsx with no password, or as CSV."
        )
    return _from_workbook(content, material) if content.startswith(_ZIP) else _decoded(content)


def grid_of(file: Grid | Text, material: Material) -> Grid:
    """Split a text by whichever separator brings out the most of the material's headings."""
    if isinstance(file, Grid):
        return file
    separators, text = SEPARATORS, file.text
    if stated := _SEPARATOR_LINE.match(text):
        separators, text = stated[1], text[stated.end() :]
    separator = max(separators, key=lambda s: _best_row(_split(text, s, strict=False), material))
    return Grid(list(_split(text, separator, strict=True)), file.remarks, separator == ",")


def headings_in(cells: Cells, material: Material) -> int:
    return sum(bool(places_of(column, cells)) for column in material.columns)


def places_of(column: Column, header: Cells) -> list[int]:
    """The places in the header that have the column's name or, if none has, one of its aliases."""
    headings = [folded(text) for text in header.texts]
    name = folded(column.name)
    accepted = {name} if name in headings else set(map(folded, column.aliases))
    return [place for place, heading in enumerate(headings) if heading in accepted]


def _check_size(size: int) -> None:
    if size > LARGEST:
        raise Refused(
            f"This file is over {LARGEST // 1000} kB, the most that I read. "
            "Save just the one sheet, as CSV."
        )


def _from_workbook(content: bytes, material: Material) -> Grid:
    """Take the sheet that is named for the material, or else has the most of its headings."""
    # Imported here, since openpyxl would slow every start and most bots never get a workbook.
    from bot.spreadsheets.workbook import read_workbook

    workbook = read_workbook(content)
    sheets = {name: rows for name, rows in workbook.sheets.items() if rows}
    if not sheets:
        return Grid([], [])

    def fit(name: str) -> tuple[bool, int]:
        headings, _ = _best_row(sheets[name], material)
        return headings > 0 and folded(material.key) in folded(name), headings

    best = max(sheets, key=fit)
    rows = sheets.pop(best)
    chosen = [f"Read the sheet {cited(best)}, not {some_cited(sheets)}."] if sheets else []
    return Grid(rows, chosen + workbook.remarks)


def _decoded(content: bytes) -> Text:
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    # Not `best()`, which takes some short UTF-8 files, such as one with a “€”, for Windows-1252.
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None:
        raise Refused("This file is not text that I can read. Save it as .xlsx or “CSV UTF-8”.")
    text = _CODE_FENCE.sub("", re.sub(r"\r\n?", "\n", str(match)))
    guessed = "Read as Windows-1252. If letters look wrong, save it as .xlsx or “CSV UTF-8”."
    return Text(text, [guessed] if match.encoding == "cp1252" else [])


def _best_row(rows: Iterable[Cells], material: Material) -> tuple[int, int]:
    """Score the row that is most like a header: by its number of headings, and then by its width.

    The width decides between separators when there is one heading, since “name;” passes for “name”.
    """
    top = islice(rows, HEADINGS_WITHIN)
    return max(((headings_in(row, material), len(row.texts)) for row in top), default=(0, 0))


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
