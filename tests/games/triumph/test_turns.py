import pytest

from games.core.match import Match
from games.triumph.actions import Cast, ChangeEnemy, EndTurn, Move, Muster, Shoot
from games.triumph.data import ARMIES, Kind
from games.triumph.events import NeutralsRolled
from games.triumph.game import TRIUMPH
from games.triumph.geometry import AXIAL, CENTRE, DISTANCE, terrain
from games.triumph.printed.pieces import Phase, Scenario
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle, of_kind


def test_the_field_is_a_hexagon_of_radius_6():
    assert (len(AXIAL), AXIAL[CENTRE], max(DISTANCE[CENTRE].values())) == (127, (0, 0), 6)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_camps_are_evenly_spaced_on_the_fifth_ring_with_equal_territories(seats):
    ground = terrain(seats, Scenario.MIGHT)
    assert {DISTANCE[CENTRE][camp] for camp in ground.camps} == {5}
    assert len({DISTANCE[ground.camps[n - 1]][ground.camps[n]] for n in range(seats)}) == 1
    assert len({here for each in ground.objectives for here in each.hexes}) == 7 * (seats + 1)


def test_armies_are_five_different_units_of_equal_points():
    assert {(len(set(army.units)), army.points) for army in ARMIES.values()} == {(5, 700)}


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


def test_neutrals_roll_in_five_phases_even_of_an_empty_turn_and_share_one_line():
    battle = Battle()
    (rolled,) = of_kind(battle.end(rest=5), NeutralsRolled)
    assert [(each.phase, each.enemy) for each in rolled.choices] == [
        (phase, HECTOR) for phase in Phase if phase is not Phase.BATTLESHOCK
    ]
    assert [len(battle.cards(seat)) for seat in range(3)] == [0, 0, 5]
    assert rolled.tell() == "Cards for neutrals: {@2} ×5."


def test_a_target_implies_the_enemy_which_then_carries_forward():
    battle = Battle("Archers G7", "Guards G9", "Guards G5")
    battle.do(Shoot("G7", "G5"))
    (rolled,) = of_kind(battle.end(), NeutralsRolled)
    assert [each.enemy for each in rolled.choices] == [HECTOR, HECTOR, PARIS, PARIS, PARIS]


def test_naming_a_new_enemy_ends_a_phase_that_has_one():
    battle = Battle("Guards G7").at(Phase.HERO)
    battle.do(ChangeEnemy(PARIS))
    assert (battle.view().phase, battle.view().enemy) == (Phase.MOVEMENT, PARIS)
    battle.at(Phase.COMBAT).refuses(ChangeEnemy(PARIS), "No enemy is chosen in the Battleshock")


def test_phases_go_only_forward_and_only_the_active_player_acts():
    battle = Battle("Wizard G7", "Guards G9")
    battle.refuses(EndTurn(AJAX), "turn", seat=HECTOR)
    battle.do(Move("G7", "G6"))
    battle.refuses(Cast("G9"), "Hero phase is over")


def test_nobody_can_be_attacked_before_their_first_turn():
    battle = Battle("Archers G7", "Guards G8")
    battle.state.generals[HECTOR].has_begun = False
    battle.refuses(Shoot("G7", "G8"), "first turn")
    assert not any(event.tell().startswith("Combat") for event in battle.end())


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


@pytest.mark.parametrize("rounds", [3, 5])
def test_default_moves_end_the_game_with_one_visit_a_turn(rounds):
    match, turns = Match(TRIUMPH, 4, b"idle", {"rounds": str(rounds)}), 0
    while match.waiting:
        action = TRIUMPH.default(match.view(match.waiting[0]))
        match.play(match.waiting[0], action)
        turns += isinstance(action, EndTurn)
    assert turns == 4 * rounds
    assert match.handoffs <= turns
