import subprocess
import sys
import tracemalloc
from datetime import date
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from bot.spreadsheets.grid import check_file
from bot.spreadsheets.kinds import every_kind, kind_named
from bot.spreadsheets.reading import read
from bot.spreadsheets.writing import template
from games.core.refusal import Refused

ROSTER = kind_named("roster").material
ROWS = [["unit", "points"], ["Élite", 120], ["Scouts", 45]]
UNITS = (("Élite", 120), ("Scouts", 45))
SHEET = "xl/worksheets/sheet1.xml"


def book_of(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def parts_of(content):
    archive = ZipFile(BytesIO(content))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def zipped(parts, method=ZIP_DEFLATED, stated_size=None):
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
            if stated_size:
                archive.getinfo(name).file_size = stated_size
    return file.getvalue()


def edited(old, new, part=SHEET):
    """The roster, with XML that openpyxl would not write."""
    parts = parts_of(saved(book_of(Army=ROWS)))
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


def with_rows(xml):
    return edited("</sheetData>", f"{xml}</sheetData>")


@pytest.mark.parametrize("kind", every_kind())
def test_a_workbook_reads_like_the_same_csv(kind):
    material = kind_named(kind).material
    rows = [[column.name for column in material.columns], *material.template]
    assert read(saved(book_of(Ours=rows)), material) == read(template(material), material)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<v>120</v>", "<v>120.0</v>"),
        ("<v>120</v>", "<v>120.00000000000001</v>"),
        ("<v>120</v>", "<f>10*12</f><v>120</v>"),
        ("A1:B3", "A1:A1"),
        ("A1:B3", "A1:XFD1048576"),
        ("Scouts", "Scouts_x000D_"),
        ("</sheetData>", '<row r="4"><c r="A4" t="str"><f>""</f><v/></c></row></sheetData>'),
        ("</sheetData>", '<row r="1048576"><c r="A1048576" s="0"/></row></sheetData>'),
    ],
)
def test_how_a_sheet_is_stored_makes_no_difference(old, new):
    assert read(edited(old, new), ROSTER).action.units == UNITS


def test_a_total_is_left_out_and_rows_are_numbered_as_shown():
    reading = read(saved(book_of(Army=[["My army"], [], *ROWS, [], ["Army total", 165]])), ROSTER)
    assert reading.action.units == UNITS
    assert reading.remarks[0].startswith("Row 7: “Army total”")


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (date(1900, 4, 29), "d-mmm", "1900-04-29"),
        (1, "0%", "100%"),
        (True, "General", "TRUE"),
        (12.5, "0", "12.5"),
        ("#DIV/0!", "General", "#DIV/0!"),
    ],
)
def test_what_is_only_stored_as_a_number_is_not_taken_for_one(value, style, shown):
    book = book_of(Army=[*ROWS, ["Archers", value]])
    book["Army"]["B4"].number_format = style
    with pytest.raises(Refused, match=f"Row 4: points is “{shown}”"):
        read(saved(book), ROSTER)


OTHER = [["unit", "points"], ["Giant", 300]]


@pytest.mark.parametrize(
    ("sheets", "left_open", "remark"),
    [
        ({"Notes": [["unit"]], "Army": ROWS, "Empty": []}, 0, "“Army”, not “Notes”"),
        ({"Old": OTHER, "New": ROWS}, 1, "“New”, not “Old”"),
        ({"Prices": OTHER, "My roster": ROWS}, 0, "“My roster”, not “Prices”"),
    ],
)
def test_the_reading_names_the_sheet_that_it_chose(sheets, left_open, remark):
    book = book_of(**sheets)
    book.active = left_open
    reading = read(saved(book), ROSTER)
    assert (reading.action.units, reading.remarks) == (UNITS, [f"Read the sheet {remark}."])


def test_a_hidden_sheet_is_passed_over():
    book = book_of(Army=ROWS, Roster=OTHER)
    book["Roster"].sheet_state = "hidden"
    assert read(saved(book), ROSTER).action.units == UNITS


def test_hidden_rows_are_not_read_in_silence():
    book = book_of(Army=[*ROWS, [], ["Ogres", 90]])
    for row in (3, 4, 5):
        book["Army"].row_dimensions[row].hidden = True
    reading = read(saved(book), ROSTER)
    assert reading.action.units == (*UNITS, ("Ogres", 90))
    assert reading.remarks == [
        "This workbook has hidden or filtered rows. They are read like any other."
    ]


@pytest.mark.parametrize(
    ("merged", "remarks"),
    [
        (
            "C2:C3",
            ["This workbook merges cells over several rows. Only the first row gets their value."],
        ),
        ("C2:D2", []),
    ],
)
def test_a_value_that_is_merged_over_several_rows_is_not_lost_in_silence(merged, remarks):
    book = book_of(Army=[["unit", "points", "qty"], ["Élite", 120, 1], ["Scouts", 45]])
    book["Army"].merge_cells(merged)
    assert read(saved(book), ROSTER).remarks == remarks


def one_sheet_named_many_times():
    parts = parts_of(edited('<dimension ref="A1:B3" />', " " * 500_000))
    entry = '<sheet name="Again" sheetId="2" state="hidden" r:id="rId1"/>'
    book = parts["xl/workbook.xml"].replace("</sheets>", f"{entry * 5000}</sheets>")
    return zipped(parts | {"xl/workbook.xml": book})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (saved(book_of(Army=[])), "empty"),
        (saved(book_of(Army=[*ROWS, ["Archers", "=B2"]])), "cell “B4” has no saved result"),
        (saved(book_of(**{f"S{n}": ROWS for n in range(21)})), "over 20 sheets"),
        (with_rows('<row r="1048576"><c r="A1048576"><v>1</v></c></row>'), "row 1048576"),
        (with_rows('<row r="9999999999"><c r="A9"><v>1</v></c></row>'), "damaged"),
        (with_rows('<row r="4"><c r="XFD4"><v>1</v></c></row>'), "row 4, column 16384"),
        (with_rows('<row><c r="IV4"/></row>' * 5000), "too large"),
        (with_rows(" " * 1_000_000), "too large once it is unzipped"),
        (one_sheet_named_many_times(), "too large"),
        (edited("<worksheet", '<!DOCTYPE w [<!ENTITY a "aaaa">]><worksheet'), "damaged"),
        (edited("</sheetData>", ""), "damaged"),
        (saved(book_of(Army=ROWS))[:900], "damaged"),
        (zipped(parts_of(saved(book_of(Army=ROWS))), ZIP_BZIP2), "damaged"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), "read .ods"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_workbook_that_cannot_be_used_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        read(content, ROSTER)


def test_a_part_that_understates_its_size_is_not_unzipped():
    bomb = zipped({"[Content_Types].xml": " " * 50_000_000}, stated_size=100)
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match="damaged"):
            read(bomb, ROSTER)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("suffix", [".xls", ".ods", ".numbers"])
def test_another_format_is_named_whatever_its_size(suffix):
    with pytest.raises(Refused, match=f"cannot read {suffix} files"):
        check_file(f"Army{suffix.upper()}", 500_000)


@pytest.mark.slow
@pytest.mark.thorough
def test_the_bot_starts_without_openpyxl():
    code = "import sys, bot.cli, cogs.spreadsheets; sys.exit('openpyxl' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
