from games.phalanx.actions import Discard, Draw
from games.phalanx.rules.marching import moves
from tests.games.phalanx.kit import assert_refused, battle, play


def test_a_player_with_no_legal_move_discards_and_draws():
    state = battle("a1", "a2 b1", hand="FF FFF FF FFR FRF")
    assert_refused(state, Discard("F"), "no F card")
    play(state, Discard("FFF"), Draw())
    assert (state.discards, state.turn) == (["FFF"], 1)


def test_a_move_an_obstacle_or_an_advance_rules_out_a_discard():
    stuck = {"south": "a1", "north": "a2 b1"}
    for state in (battle(**stuck, hand="FF F"), battle(**stuck, hand="FF Obstacle")):
        assert_refused(state, Discard("FF"), "only when you cannot")
    boxed_in = battle("a3 b3 c3 d3", "a4 b4 d4 e3 a2 b2 c2 c5", "d2", hand="FFF")
    assert not list(moves(boxed_in.field, 0, "FFF"))
    assert_refused(boxed_in, Discard("FFF"), "only when you cannot")
