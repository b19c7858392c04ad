import pytest

from games.core.match import Match
from games.triumph.actions import Muster
from games.triumph.data import Kind
from games.triumph.game import TRIUMPH
from games.triumph.geometry import DISTANCE
from tests.games.triumph.kit import HECTOR, PARIS, Battle


def test_armies_are_picked_at_the_same_time_and_deploy_round_their_camps():
    match = Match(TRIUMPH, 3, b"muster")
    match.play(2, Muster("hill"))
    assert match.waiting == (0, 1)
    match.play(0, Muster("hill"))
    match.play(1, Muster("wall"))
    board = match.state.board
    assert len(match.waiting) == 1
    assert len(board.units) == 15
    assert all(DISTANCE[board.terrain.camps[u.seat]][u.hex] <= 1 for u in board.units.values())


def test_the_cheapest_destroyed_unit_returns_near_camp_once():
    battle = Battle()
    general, camp = battle.state.generals[HECTOR], battle.board.terrain.camps[HECTOR]
    general.fallen, general.returned = (Kind.GUARDS, Kind.SLINGERS, Kind.ARCHERS), (Kind.SLINGERS,)
    battle.end()
    assert (battle[camp].kind, battle[camp].models) == (Kind.ARCHERS, 8)
    assert general.fallen == (Kind.GUARDS, Kind.SLINGERS)


def test_holding_the_centre_at_the_end_of_your_own_turn_is_a_laurel():
    battle = Battle("Guards G8", "Warlord G6")
    battle.end()
    battle.end()
    assert battle.coins == (50, 0, 0)


@pytest.mark.parametrize(
    ("scenario", "armies", "coins"),
    [
        ("artefact", ("Guards G9", "Warlord G7", "Spearmen G4"), (500, 0, 0)),
        ("artefact", ("Guards G9", "Spearmen G5 5"), (0, 0, 0)),
        ("tower", ("", "Warlord G7", "Spearmen G8"), (0, 500, 0)),
        ("might", ("Guards G7, Riders H3, Warlord C6", "Guards J8"), (300, 100, 0)),
    ],
)
def test_objectives_go_to_the_most_models_at_the_end(scenario, armies, coins):
    battle = Battle(*armies, scenario=scenario)
    battle.finish()
    assert battle.coins == coins
    assert TRIUMPH.waiting(battle.state) == ()


def test_a_player_with_no_army_can_still_win():
    battle = Battle("Guards A1").with_coins(0, 0, 100)
    battle.finish()
    assert TRIUMPH.result(battle.state).winners == (PARIS,)
