import pytest

from games.core.refusal import Refused
from games.core.seats import with_names
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.moves.rosters import ROSTER, typed_roster
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, NAMES, Evening


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("Spearmen 120,Archers: 90 pts,", (("Spearmen", 120), ("Archers", 90))),
        ("Lord, on a dragon 400; 20 Goblins 60", (("Lord, on a dragon", 400), ("20 Goblins", 60))),
        ("Spearmen - 120", (("Spearmen", 120),)),
        (
            "2x Liberators 100, Lord-Celestant (100)",
            (*[("Liberators", 100)] * 2, ("Lord-Celestant", 100)),
        ),
        ("2 × Ogres [90pts], Bats x2 – 30", (*[("Ogres", 90)] * 2, *[("Bats", 30)] * 2)),
        ("4x4 Truck 50, 3 X-Wings 60", (("4x4 Truck", 50), ("3 X-Wings", 60))),
        ("Guard 1 (200), Guard 12 200", (("Guard 1", 200), ("Guard 12", 200))),
        ("Liberators (10) 200", (("Liberators (10)", 200),)),
    ],
)
def test_a_typed_roster_is_read(text, units):
    assert typed_roster(text, None).units == units


@pytest.mark.parametrize(
    "text",
    [
        "Spearmen",
        "120",
        "Spearmen -5",
        "Giant 10000",
        ",",
        "0x Bats 5, Ogre 9",
        "61x Bats 5",
        "Giant 1.000",
    ],
)
def test_a_bad_typed_roster_is_refused(text):
    with pytest.raises(Refused):
        Evening().do(AJAX, typed_roster(text, None))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Guard 1 200", "could be 1200 points or 200"),
        ("Guard 1,200 Archers 90", "“1,200” could be one number or two"),
        ("Guard 1,200; Archers 90", "“1,200” could be one number or two"),
        ("Spearmen 120 Archers 90", "could be one unit or several"),
        ("Marshal (140) Pikes (240)", "could be one unit or several"),
        ("10 x Pikes (250)", "could be 10 units, or one of 10 models"),
    ],
)
def test_a_typed_roster_that_could_be_read_two_ways_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        typed_roster(text, None)


@pytest.mark.parametrize("name", ["{@0}, {#1}", "🐉", "W" * 100, "a — b"])
def test_a_unit_may_have_any_name(name):
    evening = Evening().until(Phase.HERO)
    evening.do(HECTOR, ROSTER.action([{"unit": name, "points": 50, "qty": 1, "player": ""}]))
    choice = evening.tap(AJAX, "Kill").choices[-1]
    label = with_names(choice.label, NAMES)
    assert len(label) < 60
    assert "Ajax" not in label
    evening.type(AJAX, "kill", unit=choice.value)
    assert evening.printed.paychests[AJAX] == 50
