import pytest

from games.phalanx.actions import Obstruct
from tests.games.phalanx.kit import SIX_OBSTACLES, assert_refused, battle, play, squares


def test_an_obstacle_card_replaces_the_move():
    state = battle()
    play(state, Obstruct("e5"))
    assert state.field.obstacles == {"e5"}
    assert (state.discards, state.drawing) == (["Obstacle"], True)


def test_an_obstacle_takes_its_card():
    assert_refused(battle(hand="F"), Obstruct("e5"), "no Obstacle card")


@pytest.mark.parametrize("square", ["a1", "i9", "c5", "z0"])
def test_an_obstacle_needs_an_empty_square(square):
    assert_refused(battle(obstacles="c5"), Obstruct(square), "empty square")


@pytest.mark.parametrize("square", sorted(squares("d1 e1 f1 d2 e2 f2 d8 e8 f8 d9 e9 f9")))
def test_no_obstacle_on_or_around_a_city_state(square):
    assert_refused(battle(), Obstruct(square), "city-state")


@pytest.mark.parametrize("square", sorted(squares("d4 e4 f4 d5 f5 d6 e6 f6")))
def test_no_obstacle_around_another(square):
    assert_refused(battle(obstacles="e5"), Obstruct(square), "touch another")


def test_obstacles_move_only_when_all_six_are_down():
    assert_refused(battle(obstacles="a3 c3 e3 g3 a5"), Obstruct("h7", "a3"), "all 6")
    assert_refused(battle(obstacles=SIX_OBSTACLES), Obstruct("h7"), "all 6")


def test_an_obstacle_moves_to_a_different_legal_square_however_near():
    state = battle(obstacles=SIX_OBSTACLES)
    assert_refused(state, Obstruct("g3", "g3"), "empty square")
    assert_refused(state, Obstruct("f4", "g3"), "touch another")
    play(state, Obstruct("h4", "g3"))
    assert state.field.obstacles == squares("a3 c3 e3 h4 a5 c5")


@pytest.mark.parametrize("side", ["south", "north"])
def test_no_obstacle_closes_a_rank_for_either_side(side):
    state = battle(**{side: "b5 c5 d5 e5 f5 g5 h5"}, obstacles="a5")
    assert_refused(state, Obstruct("i5"), "close rank 5")
