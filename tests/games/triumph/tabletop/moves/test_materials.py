import pytest

from games.core.materials import BadRow
from games.core.refusal import Refused
from games.core.seats import REFEREE, with_names
from games.triumph.data import SPY
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Play, Start
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.moves.materials import ROSTER, TREACHERY, typed_roster
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, NAMES, Evening


def card(name, **changes):
    return {"card": name, "when": "Ever", "effect": "Win.", "cost": 0, "copies": 9} | changes


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("Spearmen 120,Archers: 90 pts,", (("Spearmen", 120), ("Archers", 90))),
        ("Lord, on a dragon 400; 20 Goblins 60", (("Lord, on a dragon", 400), ("20 Goblins", 60))),
        ("Spearmen - 120", (("Spearmen", 120),)),
    ],
)
def test_a_typed_roster_is_read(text, units):
    assert typed_roster(text, None).units == units


@pytest.mark.parametrize("text", ["Spearmen", "120", "Spearmen -5", "Giant 10000", ","])
def test_a_bad_typed_roster_is_refused(text):
    with pytest.raises(Refused):
        Evening().do(AJAX, typed_roster(text, None))


@pytest.mark.parametrize("name", ["{@0}, {#1}", "🐉", "W" * 100, "a — b"])
def test_a_unit_may_have_any_name(name):
    evening = Evening().until(Phase.HERO)
    evening.do(HECTOR, ROSTER.action([{"unit": name, "points": 50}]))
    choice = evening.tap(AJAX, "Kill").choices[-1]
    label = with_names(choice.label, NAMES)
    assert len(label) < 60
    assert "Ajax" not in label
    evening.type(AJAX, "kill", unit=choice.value)
    assert evening.layer.paychests[AJAX] == 50


def test_the_groups_own_deck_is_dealt_traded_and_only_read_out():
    evening = Evening(unstarted=True)
    deck = TREACHERY.action([card(SPY)])
    evening.do(REFEREE, deck)
    evening.do(REFEREE, Start())
    assert evening.view(AJAX).cards == [SPY, SPY]
    assert [*TABLETOP.trading.wares(evening.view(AJAX))] == ["coins", "card", SPY]
    assert evening.told(AJAX, Play(SPY)) == "Ajax plays Spy. Ever: Win."
    with pytest.raises(Refused, match="has begun"):
        evening.do(REFEREE, deck)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (card("bribe!"), "listed twice"),
        (card("Plan 9"), "no digit"),
        (card("Coins"), "in a deal"),
        (card("Toll", cost=30), "multiple of 50"),
    ],
)
def test_a_bad_card_names_its_row_and_cause(row, cause):
    with pytest.raises(BadRow, match=cause) as raised:
        TREACHERY.action([card("Bribe"), row])
    assert raised.value.index == 1
