from collections import Counter

import pytest

from games.phalanx.actions import Draw, Move
from games.phalanx.game import PHALANX
from tests.games.phalanx.kit import REPLY, STEP, assert_refused, battle, play, seen


def test_a_turn_is_a_card_and_then_a_draw():
    state = battle()
    assert_refused(state, Draw(), "only after playing")
    play(state, STEP)
    assert (state.turn, state.discards) == (0, ["F"])
    assert_refused(state, Move("FF", "a2", "a4"), "Now draw")
    play(state, Draw())
    assert (state.turn, len(state.players[0].hand)) == (1, 5)


def test_only_its_drawer_sees_a_card_from_the_deck():
    state = battle(deck=["FLF", "FLF"])
    lines = play(state, STEP, Draw())
    assert [line.audience for line in lines if "FLF" in line.text] == [(0,)]
    assert seen(state).shown == ((), ())


def test_a_face_up_card_is_taken_in_public_and_replaced_from_the_deck():
    state = battle(deck=["FL", "FL"])
    play(state, STEP)
    assert_refused(state, Draw("F"), "No F card is face up")
    (line,) = play(state, Draw("FRF"))
    assert line.audience is None
    assert state.players[0].hand[-1] == "FRF"
    assert (state.face_up, state.deck) == (["FFR", "FFL", "FL", "FLF", "FF"], ["FL"])


def test_a_face_up_card_is_remembered_until_one_like_it_is_played():
    state = battle()
    play(state, STEP, Draw("FF"), REPLY, Draw())
    assert PHALANX.view(state, None).shown == (("FF",), ())
    play(state, Move("FF", "a2", "a4"))
    assert "FF" in state.players[0].hand
    assert PHALANX.view(state, None).shown == ((), ())


@pytest.mark.parametrize("card", [None, "FF"])
def test_both_players_discards_refill_a_spent_deck(card):
    state = battle(deck=["FL"], discards=["FRF", "FFF"])
    play(state, STEP, Draw(card))
    assert (Counter(state.deck), state.discards) == (Counter(["F", "FFF", "FRF"]), [])
