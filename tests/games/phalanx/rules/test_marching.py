import pytest

from games.phalanx.actions import Advance, Draw, Move
from games.phalanx.game import PHALANX
from games.phalanx.rules.marching import advances, moves
from tests.games.phalanx.kit import assert_refused, battle, play, squares

ROW = "c4 d4 e4 f4"
ADVANCE = Advance(("c4", "d4", "e4", "f4"))
WALL = "c6 d6 e6 f6"


@pytest.mark.parametrize(
    ("card", "stops"),
    [
        ("F", "e6 f5 e4 d5"),
        ("FF", "e7 g5 e3 c5"),
        ("FFF", "e8 h5 e2 b5"),
        ("FR", "f6 f4 d4 d6"),
        ("FFR", "f7 g4 d3 c6"),
        ("FFL", "d7 g6 f3 c4"),
        ("FRF", "f7 g4 d3 c6"),
        ("FLF", "d7 g6 f3 c4"),
    ],
)
def test_a_card_turns_by_quarters_and_is_never_mirrored(card, stops):
    assert {move.to for move in moves(battle("e5").field, 0, card)} == squares(stops)


def test_fr_and_fl_reach_one_square_by_different_ways():
    state = battle("e5 e6", hand="FR FL")
    assert_refused(state, Move("FR", "e5", "f6"), "blocked at e6")
    play(state, Move("FL", "e5", "f6"))
    assert state.field.armies[0] == squares("e6 f6")


def test_a_unit_walks_the_whole_path():
    assert_refused(battle("e5"), Move("FFF", "e5", "e7"), "does not lead")


def test_a_move_needs_your_own_unit_and_a_path_card_in_hand():
    assert_refused(battle(), Move("F", "i9", "i8"), "no unit on i9")
    assert_refused(battle("e5"), Move("FFR", "e5", "f7"), "no FFR card in your hand")
    assert_refused(battle("e5"), Move("Obstacle", "e5", "e6"), "moves no unit")


@pytest.mark.parametrize("way", [{"south": "e4 e5"}, {"north": "e5"}, {"obstacles": "e5"}])
def test_nothing_is_jumped(way):
    assert_refused(battle(**{"south": "e4"} | way), Move("FF", "e4", "e6"), "blocked at e5")


def test_a_unit_stops_on_neither_friend_nor_obstacle():
    assert_refused(battle("e4 e5"), Move("F", "e4", "e5"), "own unit")
    assert_refused(battle("e4", obstacles="e5"), Move("F", "e4", "e5"), "obstacle stands")


def test_stopping_on_an_enemy_captures_it():
    state = battle("e4", "e6 i9")
    play(state, Move("FF", "e4", "e6"))
    assert state.field.armies == (squares("e6"), squares("i9"))


def test_a_unit_may_cross_its_own_city_state_but_not_stop_there():
    state = battle("d1")
    assert_refused(state, Move("F", "d1", "e1"), "own city-state")
    play(state, Move("FF", "d1", "f1"))
    assert state.field.armies[0] == squares("f1")


def test_crossing_the_enemys_city_state_does_not_win():
    state = battle("d9")
    play(state, Move("FF", "d9", "f9"))
    assert PHALANX.result(state) is None


@pytest.mark.parametrize("units", ["c4 d4 e4", "c3 c4 c5 c6", "b4 c4 e4 f4", "b2 c3 d4 e5"])
def test_only_four_side_by_side_in_a_rank_are_a_phalanx(units):
    state = battle(units)
    assert state.field.phalanxes(0) == []
    assert_refused(state, Advance(tuple(units.split())), "four or more")


def test_five_in_a_row_have_three_advances():
    found = advances(battle(f"{ROW} g4").field, 0)
    assert [" ".join(advance.units) for advance in found] == [f"{ROW} g4", ROW, "d4 e4 f4 g4"]


def test_an_advance_is_the_whole_turn_and_uses_no_card():
    state = battle(f"{ROW} g4")
    play(state, ADVANCE)
    assert state.field.armies[0] == squares("c5 d5 e5 f5 g4")
    assert (len(state.players[0].hand), state.discards, state.turn) == (5, [], 1)


def test_north_advances_down_the_field():
    state = battle(north=ROW, turn=1)
    play(state, ADVANCE)
    assert state.field.armies[1] == squares("c3 d3 e3 f3")


def test_an_advance_captures_every_loose_unit_that_it_meets():
    state = battle(ROW, "c5 d5 f5 g5")
    play(state, ADVANCE)
    assert state.field.armies[1] == squares("g5")


@pytest.mark.parametrize(
    ("ahead", "reason"),
    [
        ({"obstacles": "d5"}, "obstacle"),
        ({"south": f"{ROW} d5"}, "own unit"),
        ({"north": "f5 g5 h5 i5"}, "in a phalanx"),
    ],
)
def test_one_blocked_square_stops_an_advance(ahead, reason):
    assert_refused(battle(**{"south": ROW} | ahead), ADVANCE, reason)


def test_an_advance_stays_on_the_field():
    assert_refused(battle("a9 b9 c9 d9"), Advance(("a9", "b9", "c9", "d9")), "off the field")


@pytest.mark.parametrize("attack", [Move("FF", "d4", "d6"), Move("FR", "e5", "d6")], ids=str)
def test_a_last_step_from_the_front_is_head_on_and_refused(attack):
    assert_refused(battle("d4 e5", WALL), attack, "head-on")


@pytest.mark.parametrize(
    "attack", [Move("F", "b6", "c6"), Move("FR", "b5", "c6"), Move("FF", "d8", "d6")], ids=str
)
def test_a_phalanx_falls_to_the_side_or_the_rear(attack):
    state = battle(attack.unit, WALL)
    play(state, attack)
    assert state.field.armies[1] == squares(WALL) - {attack.to}


def test_a_broken_row_is_open_from_the_front():
    state = battle("b6 e4", f"{WALL} i9")
    play(state, Move("F", "b6", "c6"), Draw(), Move("F", "i9", "i8"), Draw())
    play(state, Move("FF", "e4", "e6"))
    assert state.field.armies[1] == squares("d6 f6 i8")


def test_no_move_or_advance_closes_a_rank():
    state = battle("a5 b5 g5 h5 c4 d4 e4 f4", obstacles="i5")
    assert_refused(state, ADVANCE, "close rank 5")
    state = battle("a5 b5 c5 d5 e5 f5 g5 h4", obstacles="i5")
    assert_refused(state, Move("F", "h4", "h5"), "close rank 5")
    play(state, Move("F", "g5", "h5"))


def test_a_rank_with_an_enemy_in_it_is_not_closed():
    state = battle("a5 b5 c5 d5 e5 f5 g5 h4", "i5")
    play(state, Move("F", "h4", "h5"))
    assert "h5" in state.field.armies[0]
