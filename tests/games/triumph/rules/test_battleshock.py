import pytest

from games.triumph.events.attacks import Shaken
from games.triumph.printed.pieces import Phase
from games.triumph.rules.wounds import wound
from tests.games.triumph.kit import AJAX, HECTOR, Battle, of_kind


def after_losses(army, lost, by=AJAX):
    battle = Battle("", "", army).at(Phase.COMBAT)
    list(wound(battle.state, battle["A1"], lost, by))
    return battle


@pytest.mark.parametrize(("die", "left"), [(3, 7), (4, 6), (6, 4)])
def test_any_players_unit_loses_d6_plus_losses_less_bravery(die, left):
    battle = after_losses("Spearmen A1", 3)
    battle.end(die)
    assert battle["A1"].models == left


def test_flight_pays_the_last_opponent_who_hurt_the_unit_with_the_bonus():
    battle = after_losses("Spearmen A1", 3)
    list(wound(battle.state, battle["A1"], 4, HECTOR))
    battle.end(6)
    assert (battle["A1"], battle.coins) == (None, (0, 150, 0))


@pytest.mark.parametrize(("warlord", "tests"), [("A3", 0), ("A4", 1)])
def test_a_warlord_spares_a_unit_within_6_inches(warlord, tests):
    battle = after_losses(f"Spearmen A1, Warlord {warlord}", 3)
    assert len(of_kind(battle.end(6), Shaken)) == tests


def test_losses_count_only_in_their_own_turn():
    battle = after_losses("Spearmen A1", 3)
    battle.end()
    assert not of_kind(battle.end(), Shaken)
