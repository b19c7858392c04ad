import pytest

from games.core.match import Match
from games.triumph.actions import Cast, Charge, Discard, EndTurn, Shoot
from games.triumph.data import AMBUSH, CROSS, OMEN, SPY
from games.triumph.game import TRIUMPH
from games.triumph.tabletop.game import TABLETOP
from tests.games.triumph.kit import AJAX, HECTOR, Battle


@pytest.mark.parametrize(
    ("options", "rounds"),
    [({}, 5), ({"length": "quick"}, 3), ({"length": "quick", "rounds": "5"}, 5)],
)
def test_a_quick_game_has_three_rounds_unless_five_are_chosen(options, rounds):
    match = Match(TRIUMPH, 3, b"quick", options)
    assert f"after {rounds} rounds" in TRIUMPH.goal(match.view(0))
    match.play_out(["easy"] * 3)
    assert match.view(0).round == rounds


def test_the_tabletop_has_no_quick_game():
    assert not any(option.key == "length" or option.quick for option in TABLETOP.options)


def test_the_active_player_chooses_a_discard_before_anything_else():
    battle = Battle().holding(AJAX, SPY, SPY, OMEN, OMEN, CROSS, AMBUSH)
    battle.refuses(EndTurn(HECTOR), "discard 1 card first")
    battle.refuses(Discard((OMEN, OMEN)), "Discard 1 card")
    battle.do(battle.step(CROSS))
    assert battle.cards(AJAX) == [SPY, SPY, OMEN, OMEN, AMBUSH]
    battle.refuses(Discard((SPY,)), "only when")


def test_spells_weapons_and_charges_have_ranges():
    battle = Battle("Wizard G1, Slingers G2, Guards G3", "Guards G8")
    battle.refuses(Cast("G8"), '18"')
    battle.refuses(Shoot("G2", "G8"), 'Slings reach 12"')
    battle.refuses(Shoot("G3", "G8"), "nothing to shoot with")
    battle.refuses(Charge("G3", "G8"), '12"')
