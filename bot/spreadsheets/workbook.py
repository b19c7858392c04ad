"""The sheets of an .xlsx workbook, as the texts of their cells."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries
from openpyxl.xml.functions import fromstring

from bot.spreadsheets.cells import Cells, cited, tidy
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


class Workbook(NamedTuple):
    sheets: dict[str, list[Cells]]
    """The rows of each visible sheet, by its name. The sheet that was left open comes first."""
    remarks: list[str]
    """Where those rows may differ from what a spreadsheet shows."""


def read_workbook(content: bytes) -> Workbook:
    try:
        copy, parts = _unzipped(content)
        remarks = dict.fromkeys(remark for part in parts for remark in _checked(fromstring(part)))
        book = load_workbook(copy, read_only=True, data_only=True, keep_links=False)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(sheets) > MOST_SHEETS:
            raise Refused(f"This workbook has over {MOST_SHEETS} sheets. {_COPY_IT}")
        sheets.sort(key=lambda sheet: sheet is not book.active)
        return Workbook({sheet.title: list(_filled_rows(sheet)) for sheet in sheets}, [*remarks])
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

    left = 3 * LARGEST_UNZIPPED

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.left -= len(data)
        if self.left < 0:
            raise Refused(_TOO_LARGE)
        return data


def _unzipped(content: bytes) -> tuple[_LimitedFile, list[bytes]]:
    """An uncompressed copy, made under a size limit, and the XML of each sheet.

    zipfile obeys a part's stated size only after it has unzipped it.
    """
    copy, sheets = _LimitedFile(), []
    with ZipFile(BytesIO(content)) as source, ZipFile(copy, "w") as target:
        if sum(part.file_size for part in source.infolist()) > LARGEST_UNZIPPED:
            raise Refused(_TOO_LARGE)
        for part in source.infolist():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("No other method is allowed in .xlsx, or unzips piece by piece.")
            data = source.open(part).read(part.file_size)
            if part.filename.startswith("xl/worksheets/") and part.filename.endswith(".xml"):
                sheets.append(data)
            target.writestr(part.filename, data)
    return copy, sheets


def _checked(sheet: Any) -> Iterator[str]:
    """Refuse or remark on what openpyxl would pass over in a sheet's XML."""
    for cell in sheet.iterfind(".//{*}c[{*}f]"):
        if not cell.findtext("{*}v") and cell.get("t") != "str":
            raise Refused(
                f"The formula in cell {cited(cell.get('r', ''))} has no saved result. "
                "Open the workbook in a spreadsheet and save it again."
            )
    if any(row.get("hidden") in ("1", "true") for row in sheet.iterfind(".//{*}row[{*}c]")):
        yield "This workbook has hidden or filtered rows. They are read like any other."
    merged = (range_boundaries(cells.get("ref")) for cells in sheet.iterfind(".//{*}mergeCell"))
    if any(top != bottom for _, top, _, bottom in merged):
        yield "This workbook merges cells over several rows. Only the first row gets their value."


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
