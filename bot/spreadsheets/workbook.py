"""The sheets of an .xlsx workbook, as the texts of their cells."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries
from openpyxl.xml.functions import fromstring

from bot.spreadsheets.cells import Cells, cited, rows_cited, some_cited, tidy
from games.core.refusal import Refused

LARGEST_UNZIPPED = 1_000_000
MOST_SHEETS = 20
MOST_ROWS = 1000
MOST_COLUMNS = 256
MOST_CHARACTERS = 300_000
"""The most characters in one sheet, counting one more for each cell."""

_EXCEL_ROWS = 2**20
_COPY_IT = "Copy just your rows into a new workbook, or save the sheet as CSV."
_TOO_LARGE = f"This workbook is too large once it is unzipped. {_COPY_IT}"

# openpyxl warns of each style and extension that it drops, and only values are read here.
warnings.filterwarnings("ignore", module="openpyxl")


class Worksheet(NamedTuple):
    rows: list[Cells]
    remarks: list[str]


def visible_sheets(content: bytes) -> dict[str, Worksheet]:
    """Each visible sheet, by its name. The sheet that was left open comes first."""
    try:
        book = load_workbook(_unzipped(content), read_only=True, data_only=True, keep_links=False)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(sheets) > MOST_SHEETS:
            raise Refused(f"This workbook has over {MOST_SHEETS} sheets. {_COPY_IT}")
        sheets.sort(key=lambda sheet: sheet is not book.active)
        return {sheet.title: _read(sheet) for sheet in sheets}
    except Refused:
        raise
    except Exception:  # A damaged workbook can raise an error of almost any type.
        raise Refused(
            "This file is damaged, or is not an .xlsx workbook: I cannot read .ods, .numbers "
            "or .zip files. Save it again as .xlsx or CSV."
        ) from None


class _LimitedFile(BytesIO):
    """A file of which only so much can be read.

    A workbook can name one part thousands of times, and openpyxl reads it each time.
    """

    left = 4 * LARGEST_UNZIPPED

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.left -= len(data)
        if self.left < 0:
            raise Refused(_TOO_LARGE)
        return data


def _unzipped(content: bytes) -> _LimitedFile:
    """An uncompressed copy, made under a size limit.

    zipfile obeys a part's stated size only after it has unzipped it.
    """
    copy = _LimitedFile()
    with ZipFile(BytesIO(content)) as source, ZipFile(copy, "w") as target:
        if sum(part.file_size for part in source.infolist()) > LARGEST_UNZIPPED:
            raise Refused(_TOO_LARGE)
        for part in source.infolist():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("No other method is allowed in .xlsx, or unzips piece by piece.")
            data = source.open(part).read(part.file_size)
            if part.filename.startswith("xl/worksheets/") and part.filename.endswith(".xml"):
                _check_formulas(data)
            target.writestr(part.filename, data)
    return copy


def _check_formulas(sheet: bytes) -> None:
    """Refuse a formula that was saved without its result, which openpyxl would read as empty."""
    for cell in fromstring(sheet).iterfind(".//{*}c[{*}f]"):
        if not cell.findtext("{*}v") and cell.get("t") != "str":
            raise Refused(
                f"The formula in cell {cited(cell.get('r', ''))} has no saved result. "
                "Open the workbook in a spreadsheet and save it again."
            )


def _read(sheet: Any) -> Worksheet:
    """A sheet's rows, with a remark wherever they differ from what a spreadsheet shows."""
    rows = list(_filled_rows(sheet))
    # A read-only sheet has no public way to its hidden rows or its merged cells.
    with sheet._get_source() as source:
        xml = fromstring(source.read())
    numbers = {
        row.get("r") for row in xml.iterfind(".//{*}row") if row.get("hidden") in ("1", "true")
    }
    ranges = [merged.get("ref") for merged in xml.iterfind(".//{*}mergeCell")]
    remarks = []
    if hidden := [cells for cells in rows if str(cells.row) in numbers]:
        remarks.append(f"{rows_cited(hidden)} is hidden or filtered out, but I have read it.")
    if tall := [cells for cells in ranges if _spans_rows(cells)]:
        remarks.append(
            f"The cells {some_cited(tall)} are merged. Those below the first row are read as empty."
        )
    return Worksheet(rows, remarks)


def _spans_rows(cells: str) -> bool:
    _, top, _, bottom = range_boundaries(cells)
    return bool(top != bottom)


def _filled_rows(sheet: Any) -> Iterator[Cells]:
    # openpyxl would drop what lies outside a dimension that is too small, and pad a large one.
    sheet.reset_dimensions()
    room = MOST_CHARACTERS
    for row, cells in enumerate(sheet.rows, 1):
        if row > _EXCEL_ROWS:
            raise ValueError("No spreadsheet has so many rows.")
        if not cells:
            continue
        texts = [_text(cell) for cell in cells[:MOST_COLUMNS]]
        if len(cells) > MOST_COLUMNS or (row > MOST_ROWS and any(texts)):
            raise Refused(
                f"Sheet {cited(sheet.title)} has a cell in row {row}, column {len(cells)}, and I "
                f"read {MOST_ROWS} rows and {MOST_COLUMNS} columns at most. {_COPY_IT}"
            )
        # One long text can be stored once and fill any number of cells.
        room -= sum(map(len, texts)) + len(texts)
        if room < 0:
            raise Refused(_TOO_LARGE)
        if any(texts := [text and tidy(text.replace("_x000D_", " ")) for text in texts]):
            yield Cells(row, texts)


def _text(cell: Any) -> str:
    """A cell as text. A date or a percentage is stored as a number, but must not be read as one."""
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "d":
        return str(value).removesuffix(" 00:00:00")
    if cell.data_type == "n":
        # A spreadsheet shows 15 digits, so a computed 120.00000000000001 is 120.
        return f"{value * 100:.15g}%" if "%" in cell.number_format else f"{value:.15g}"
    return str(value).upper() if cell.data_type == "b" else str(value)
