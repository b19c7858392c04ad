from contextlib import suppress
from io import BytesIO

import pytest
from openpyxl import Workbook

from bot.spreadsheets.reading import read
from games.core.refusal import Refused
from games.triumph.tabletop.moves.rosters import ROSTER
from tests.bot.spreadsheets import exports
from tests.bot.spreadsheets.exports import ARMY, FOURTH, THIRD

every_export = pytest.mark.parametrize("text", exports.EVERY.values(), ids=list(exports.EVERY))


def reading(text):
    return read(text.encode(), ROSTER)


def in_a_workbook(text):
    book, file = Workbook(), BytesIO()
    for line in text.splitlines():
        book.active.append([line])
    book.save(file)
    return file.getvalue()


@every_export
def test_an_export_is_read_however_it_was_copied(text):
    for content in (
        text.encode(),
        text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        text.replace(" ", "\xa0").encode("utf-16"),
        f"```{text.strip()}```".encode(),
        f'"Unfinished, a title\n```text\n{text}```'.encode(),
        "".join(f'"{line}",,\n' for line in text.splitlines()).encode(),
        text.replace("[", "\\[").replace("- ", "\\- ").encode(),
        in_a_workbook(text),
    ):
        found = read(content, ROSTER)
        assert found.action.units == ARMY
        assert found.remarks[0].startswith("The whole list adds up to its total")


@every_export
def test_an_export_that_is_cut_off_is_whole_or_refused_or_said_to_be_unchecked(text):
    for end in range(text.index("Marshal"), len(text), 3):
        with suppress(Refused):
            found = reading(text[:end])
            assert found.action.units == ARMY or "states no total" in found.remarks[0], text[:end]


@pytest.mark.parametrize(
    ("text", "extras"),
    [
        (FOURTH, "“Spearhead” (20)"),
        (FOURTH.replace("Order | Dawn Host | Spearhead (20 Points)", "Wedge (20)"), "“Wedge” (20)"),
        (THIRD, "“Comet” (20)"),
        (exports.EARLY_THIRD, "“Comet” (20)"),
        (exports.WARSCROLL_BUILDER, "“Dawn Wall” (100) and “Extra Command Points” (50)"),
        (exports.BATTLESCRIBE, "“Endless Spell: Comet” (20)"),
        (exports.NEW_RECRUIT, "“Beacon” (20)"),
        (exports.LISTBOT, "“Lore of Dawn” (20)"),
        (
            FOURTH.replace("640", "660").replace("• General", "• Crown - (20) Points"),
            "“Spearhead” (20) and “Crown” (20)",
        ),
    ],
)
def test_points_that_are_not_units_are_named(text, extras):
    assert f"Not units, so left out: {extras}." in reading(text).remarks


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (FOURTH.replace("• General", "• Crown (20)"), "within a unit’s points: “Crown” (20)"),
        (FOURTH.replace("640", "670"), "30 of the list’s 670 points are on no line"),
        (FOURTH.replace(" • Reinforced", "Drummer"), "not listed as units: “Drummer”"),
        ("Mine 700/1000 pts\nMarshal, the Bold 140\n2x Pikes 240", "the units add up to 620"),
        (THIRD, "“10 x Pikes” is one unit"),
        (THIRD.replace("TOTAL POINTS: 640/1000", ""), "states no total"),
        ("Marshal, the Bold (140)*\nPikes (240)*\nPikes (240)", "no terrain or spell"),
    ],
)
def test_what_was_assumed_is_said(text, remark):
    found = reading(text)
    assert found.action.units == ARMY
    assert remark in " ".join(found.remarks)


@pytest.mark.parametrize(
    "text",
    [
        "Marshal, the Bold (140)\nPikes (240)\nPikes (240)",
        "Marshal, the Bold (140)\n• General\nPikes (240)\nPikes (240)",
        "• Marshal, the Bold (140)\n• Pikes (240)\n• Pikes (240)",
        "- Marshal, the Bold 140\n- 2x Pikes 240",
        "Marshal, the Bold [140pts]: General\nPikes [240pts]: 2x Horn\nPikes [240pts]",
        "Marshal, the Bold (140)\n10 x Pikes (240)\n10 x Pikes (240)\nTotal: 620",
        "Marshal, the Bold (140)\n2 x Pikes (240)\nTotal: 620",
        "Marshal, the Bold (140)\n2x Pikes (240)",
        "Dawn Host 620/1000\nMarshal, the Bold (140)\n2x Pikes 240",
        "Leaders\nMarshal, the Bold (140)\n2x Pikes 240",
        "Marshal, the Bold (140 points)\nPikes (240)\nPikes: 240\nTotal: 620",
        "Marshal, the Bold (140 points)\nPikes x2 (240)\nTotal: 620",
    ],
)
def test_a_list_that_was_cut_down_or_typed_is_read(text):
    assert reading(text).action.units == ARMY


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FOURTH.replace("Pikes (240)\n-", "-"), "total of 640 .* adds up to 400. It may be cut"),
        (FOURTH.replace("640", "600"), "total of 600 .* adds up to 640"),
        (FOURTH + THIRD, "Line 13 ends a list"),
        (THIRD[: THIRD.index("40)\nENDLESS")], "Line 7: .* may be cut off"),
        ("Dawn Host 0/1000 pts\nCreated with BattleScribe", "no unit"),
        ("Marshal (140)\n10 x Pikes (250)", "could be 10 units, or one of 10 models"),
        ("Marshal (140)\n3 x Knights (250)", "could be 3 units, or one of 3 models"),
        ("Marshal (140)\n10x Pikes (250)", "could be 10 units, or one of 10 models"),
        ("Marshal (140)\n- General\n2x Knights (250)", "Line 3: .* could be 2 units"),
        ("Marshal (140)\n• General\nPikes: 240", "Row 2: points is empty"),
        ("https://example.org/list/1", "no unit with its points"),
        ("Unit,Points\n10 x Pikes,250", "could be 10 units"),
        ("Spearhead (20 Points)\nMarshal (140)", "Line 1: .* may not be a unit"),
        ("Dawn Host 1000 pts\nGiant (500)\nPikes (480)", "could be the list’s title"),
        ("Guard 1 200\nPikes 240", "could be 1200 points or 200"),
        ("Guard 1,200\nPikes 240", "Row 1: .* could end in 1200 or in 200"),
        ("Marshal 140, Pikes 240", "one unit or several"),
        (
            "+ Leader +\nMarshal [140pts]\n+ Battalion +\nWall [340pts]\n. Pikes [240pts]",
            "Line 5: “Pikes” could be a unit, or a part of “Wall”",
        ),
        (FOURTH.replace("Pikes", "P" * 101), "Row 9: unit is"),
        ("Leaders\n" + "Bats (5)\n" * 61, "over 60 units"),
        ("Bats (5)\n" * 2001, "over 2,000 lines"),
    ],
    ids=lambda value: value[:30],
)
def test_a_doubtful_export_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        reading(text)


@pytest.mark.parametrize("line", ["Beacon (20)", "1 x Comet (60)"])
def test_a_bare_line_that_may_be_no_unit_gets_a_remark(line):
    assert "no terrain or spell" in reading(f"Marshal (140)\n{line}").remarks[0]


def test_a_dear_unit_above_the_first_heading_is_no_title():
    assert len(reading("Giant (500)\nBattleline\nPikes (250)\nPikes (250)").rows) == 3


def test_command_points_that_the_total_leaves_out_are_not_mentioned():
    assert "Command" not in " ".join(
        reading(exports.WARSCROLL_BUILDER.replace("770", "720")).remarks
    )


def test_a_comma_within_bracketed_points_marks_thousands():
    assert reading("Giant (1,200)\nBats (30)").action.units == (("Giant", 1200), ("Bats", 30))
