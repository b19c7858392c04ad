from games.core.match import Match
from games.triumph.data import Kind
from games.triumph.game import TRIUMPH
from games.triumph.geometry import CENTRE, DISTANCE
from games.triumph.moves.advancing import advance
from games.triumph.rules import army_orders
from tests.games.positions import copy
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle, Dice


def advanced(battle, goal, rest=6):
    """Where each of Ajax's units ends."""
    battle.do(advance(battle.view(), goal), rest=rest)
    return {unit.kind: unit.hex for unit in battle.board.army(AJAX)}


def test_a_fighter_stops_two_hexes_from_the_unit_that_it_is_likeliest_to_kill():
    ends = advanced(Battle("Riders G3", "Cyclops E6, Archers I6 1"), HECTOR)
    assert DISTANCE[ends[Kind.RIDERS]]["I6"] == 2


def test_a_shooter_gets_in_range_and_no_nearer_to_a_fighter_than_it_must():
    ends = advanced(Battle("Archers G1", "Guards G9"), HECTOR)
    assert DISTANCE[ends[Kind.ARCHERS]]["G9"] in (5, 6)


def test_fast_units_with_nobody_to_charge_stay_beside_the_slow():
    ends = advanced(Battle("Riders G1, Guards G2", "Guards G13"), HECTOR)
    assert DISTANCE[ends[Kind.GUARDS]]["G13"] == 9
    assert DISTANCE[ends[Kind.RIDERS]][ends[Kind.GUARDS]] <= 2


def test_a_unit_in_contact_stays():
    ends = advanced(Battle("Guards A1, Riders G3", "Guards A2", "Guards G9"), PARIS)
    assert ends[Kind.GUARDS] == "A1"


def test_a_fighter_runs_for_an_objective_only_if_it_has_nobody_to_charge():
    assert advanced(Battle("Guards G3", "Guards A1"), CENTRE) == {Kind.GUARDS: CENTRE}
    assert advanced(Battle("Guards G3", "Guards E5"), CENTRE) == {Kind.GUARDS: "G5"}


def test_no_move_of_an_advance_is_dropped_however_the_runs_fall():
    match, tried = Match(TRIUMPH, 4, b"advances", {"scenario": "might", "rounds": "3"}), 0
    while match.waiting:
        seat = match.waiting[0]
        view = match.view(seat)
        for goal in army_orders.goals(view) if view.just_arrived and len(view.hand) <= 5 else []:
            if army_orders.why_not_goal(view, goal):
                continue
            orders = advance(view, goal)
            for die in 1, 3:
                state = copy(TRIUMPH, match.state)
                TRIUMPH.play(state, seat, orders, Dice(rest=die))
                assert len(state.marks) == len(orders.moves) or not orders.moves
                tried += 1
        match.play(seat, match.think("easy", seat))
    assert tried > 100
