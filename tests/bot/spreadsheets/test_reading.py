import pytest

from bot.spreadsheets.grid import LARGEST
from bot.spreadsheets.kinds import kind_named
from bot.spreadsheets.reading import read, read_again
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
        ("#REF!,5", "“#REF!”.* correct the formula"),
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
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "not text that I can read"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls workbook, or one with a password"),
        (b"x" * LARGEST, "no heading"),
        (b"x" * (LARGEST + 1), "over 128 kB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        read(content, ARMY)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Élite", "King’s Guard", "€ Mercs", "Åke", "Œil – 1°", "Guard"])
def test_the_encodings_that_excel_saves_are_read(name, encoding):
    reading = read(f"unit,points,arm\r\n{name},331\r\n".encode(encoding), ARMY)
    assert reading.action == [(name, 331, "on foot")]
    assert bool(reading.remarks) == (encoding == "cp1252" and not name.isascii())


def test_another_code_page_is_not_misread_in_silence():
    (remark,) = read("unit,points,arm\nŁucznicy,5".encode("cp1250"), ARMY).remarks
    assert remark.startswith("Read as Windows-1252. If letters look wrong")


@pytest.mark.parametrize(
    ("last", "kept", "remark"),
    [
        ("Army total,1120", False, "“Army total” equals the sum of the rows above, so it is left"),
        ('TOTAL:,"1,120"', False, "so it is left out"),
        ("Sum of all units in my army,1120.0", False, "so it is left out"),
        ("Summe,1120", True, "“Summe” equals the sum of the rows above. It is kept"),
        ("Summoner,1120", True, "It is kept"),
        ("Army total,1100", True, "“Army total” is named like a total. It is kept"),
        ("Total War,7", True, "It is kept"),
    ],
)
def test_a_last_row_is_left_out_only_if_its_sum_and_its_name_say_total(last, kept, remark):
    reading = read(f"{CLEAN}{last}".encode(), ARMY)
    assert [row["points"] for row in reading.rows[:2]] == [1000, 120]
    assert len(reading.rows) == 2 + kept
    assert reading.remarks[0].startswith("Row 4: ")
    assert remark in reading.remarks[0]


def test_a_total_may_pass_the_limits_on_rows_and_points():
    assert len(rows_of("unit,points\nA,5000\nB,5000\nC,5000\nD,5000\nArmy total,20000")) == 4


def test_a_total_among_the_rows_gets_a_remark():
    reading = read(b"unit,points,arm\nA,5\nFoot total,5\nB,7", ARMY)
    assert reading.remarks == [
        "Row 3: “Foot total” is named like a total. It is kept: if it is one, delete it."
    ]


def test_a_total_of_a_deck_needs_none_of_a_cards_other_cells():
    text = b"card,effect,cost,copies\nFog,No shots.,0,9\nRain,Mud.,0,9\nDeck total,,,18"
    assert [row["card"] for row in read(text, kind_named("treachery").material).rows] == [
        "Fog",
        "Rain",
    ]


@pytest.mark.parametrize("rows", ["A,0\nB,0", "A,5", "A,5\nB,6\nC,12"])
def test_rows_that_are_no_sum_get_no_remark(rows):
    assert read(f"unit,points,arm\n{rows}".encode(), ARMY).remarks == []


def test_a_number_that_may_spill_into_the_next_column_is_refused():
    with pytest.raises(Refused, match="Row 3: “1,200” could be one number, or two cells"):
        read(b"unit,points,notes\nScouts,5,fast\nGuard,1,200", ARMY)


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("unit;points;notes\nGuard;1;200", 1),
        ('unit,points,notes\nGuard,"1,200",20', 1200),
        ("unit,points,notes\nGuard,90,200", 90),
    ],
)
def test_a_number_that_cannot_have_spilt_is_read(text, points):
    assert rows_of(text) == [("Guard", points, "on foot")]


def test_saved_rows_are_read_again_by_todays_columns():
    rows = [{"unit": "Guards", "points": 5, "banner": "red"}]
    assert read_again(rows, ARMY).action == [("Guards", 5, "on foot")]
    with pytest.raises(Refused, match="Row 3: points is “9000”"):
        read_again([*rows, {"unit": "Giant", "points": 9000}], ARMY)


def test_the_reading_says_what_it_passed_over():
    reading = read(b"My army\nunit,points,amr\nScouts,7,mounted", ARMY)
    assert reading.text == "Army: 1 row\nunit · points · arm\nScouts · 7 · on foot"
    assert reading.remarks == [
        "Skipped: all above the headings in row 2.",
        "Columns not used: “amr”.",
        "Columns not found, and so left empty: arm.",
    ]
