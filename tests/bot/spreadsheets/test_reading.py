import pytest

from bot.spreadsheets.grid import LARGEST
from bot.spreadsheets.reading import read
from games.core.materials import BadRow, Column, Material
from games.core.refusal import Refused


def muster(rows):
    names = [row["unit"] for row in rows]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise BadRow(index, f"{name} is there twice.")
    return [tuple(row.values()) for row in rows]


ARMY = Material(
    key="army",
    title="Army",
    columns=(
        Column("unit", aliases=("name",), longest=20),
        Column("points", aliases=("cost",), numbers=range(5001)),
        Column("arm", choices=("on foot", "mounted"), default="on foot"),
    ),
    most_rows=4,
    template=(("Guards", 120, "on foot"),),
    action=muster,
)

CLEAN = "unit,points\nRoyal Guards,1000\nÉlite,120\n"


def rows_of(text):
    return read(text.encode(), ARMY).action


@pytest.mark.parametrize(
    "text",
    [
        *(CLEAN.replace(",", separator) for separator in (",", ";", "\t", "|", " , ")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\n\n", ",,\n", "\n , \n")),
        *(CLEAN.replace(" ", space) for space in ("\xa0", "  ", " \u200b")),
        *(
            CLEAN.replace("1000", number)
            for number in ('"1,000"', "1 000", "1\u202f000", "1'000", "1000.0", "1E+03", "+1000")
        ),
        *(CLEAN.replace("1000", f'"{number}"') for number in ("1.000,00", "1,000.00", "1000,0")),
        f"```csv\n{CLEAN}```",
        CLEAN.replace("unit", "\uff55nit"),
        f"\ufeff{CLEAN.rstrip()}",
        f"sep=:\r\n{CLEAN.replace(',', ':')}",
        f"My army, as of May\n\nName,Helen\n{CLEAN}",
        CLEAN.replace("É", "E\u0301"),
        CLEAN.replace("Royal Guards", '"Royal\r\nGuards"'),
        CLEAN.replace("Élite", "Unit,Points\nÉlite"),
        '"unit";"points"\n"Royal Guards";"1000"\n"Élite";"120"',
        ", COST ,,Name:\n,1000,,Royal Guards\n,120,,Élite",
        "unit;notes, if any;points;cost\nRoyal Guards;a, b, c;1000;9\nÉlite;;120;9",
        "unit,points,arm\nRoyal Guards,1000,On-Foot\nÉlite,120",
    ],
)
def test_files_as_spreadsheets_save_them_read_like_clean_ones(text):
    assert rows_of(text) == [("Royal Guards", 1000, "on foot"), ("Élite", 120, "on foot")]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Total,1120", "“Total” looks like a total"),
        ("TOTAL POINTS:,1120", "looks like a total"),
        (",1120", "unit is empty"),
        ("Archers", "points is empty"),
        ("Archers,1.234", "“1.234”, where the point could mark thousands"),
        ("Archers,1.000", "“1.000”, where the point"),
        ('Archers,"0,500"', "“0,500”. Write a whole number from 0 to 5000"),
        ('Archers,"12,5"', "“12,5”. Write a whole number"),
        *((f"Archers,{n}", f"“{n}”. Write a whole") for n in ("NaN", "#REF!", "-1", "5001", "1 2")),
        ("Archers,1e999999999", "Write a whole number"),
        (f"Archers,{'9' * 5000}", "9…”. Write a whole number"),
        ("Archers,1,mounted,200", "more cells than there are headings, from “200”"),
        ("Archers,1,flying", "“flying”. Write on foot or mounted"),
        (f"{'A' * 21},1", "up to 20 characters"),
        ("Arch\0ers,1", "control character"),
        ('"Archers,1\nSlingers,2', "quotation mark"),
        ("Guards,5", "Guards is there twice"),
    ],
    ids=lambda text: text[:20],
)
def test_an_error_names_the_row_as_a_spreadsheet_numbers_it(row, cause):
    with pytest.raises(Refused, match=f"^Row 5: .*{cause}"):
        rows_of(f'sep=,\n"My\narmy"\n\nunit,points,arm\nGuards,1000\n{row}\n')


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n,,\n", "empty"),
        (b"unit,points\n", "Row 1: there is nothing under"),
        (b"Guards,120\n", "Row 1: I find no heading for unit and points in “Guards”"),
        (b"Army\nunit;pionts\nGuards;1", "Row 2: I find no heading for points in .*“pionts”"),
        (b"unit,points,Points\nGuards,1,2", "Row 1: .* both mean points"),
        (b"unit,points,\nGuards,1,200", "Row 2: it has more cells"),
        (b"unit,points\n" + b"Guards,x\n" * 9, "Row 6: this file has 9 rows .* the most is 4"),
        (CLEAN.encode("cp1252"), "not UTF-8 .* “CSV UTF-8”"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (b"x" * LARGEST, "no heading"),
        (b"x" * (LARGEST + 1), "over 128 kB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        read(content, ARMY)


def test_a_name_may_start_with_total():
    assert rows_of("unit,points\nTotal War,7") == [("Total War", 7, "on foot")]


def test_the_reading_says_what_it_passed_over():
    reading = read(b"My army\nunit,points,amr\nScouts,7,mounted", ARMY)
    assert reading.text == "Army: 1 row\nunit · points · arm\nScouts · 7 · on foot"
    assert reading.remarks == [
        "Skipped: all above the headings in row 2.",
        "Columns not used: “amr”.",
        "Columns not found, and so left empty: arm.",
    ]
