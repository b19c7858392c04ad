import pytest

from games.core.chance import Chance
from games.core.refusal import Refused
from games.tricks.actions import Pass, Play
from games.tricks.data import HAND_SIZE, Card
from games.tricks.game import TRICKS
from games.tricks.state import State


def dealt(*hands):
    """Each hand as 'Bows 3, Spears 9'."""
    cards = [[card(name) for name in hand.split(", ")] for hand in hands]
    return State(cards, deck=[], discards=[], trick=[], won=[0] * len(hands))


def card(name):
    suit, rank = name.split()
    return Card(suit, int(rank))


def play(state, *moves):
    for move in moves:
        action = Pass() if move == "pass" else Play(card(move))
        TRICKS.play(state, state.turn, action, Chance(b"unused"))


def test_the_highest_card_of_the_first_suit_wins_and_leads():
    state = dealt("Bows 3", "Bows 5", "Spears 9")
    play(state, "Bows 3", "Bows 5", "Spears 9")
    assert (state.won, state.turn) == ([0, 1, 0], 1)


def test_a_player_who_can_must_follow_suit_even_after_a_pass():
    state = dealt("Shields 1", "Bows 3", "Bows 1, Spears 9")
    with pytest.raises(Refused, match="follow suit"):
        play(state, "pass", "Bows 3", "Spears 9")


def test_those_with_the_most_tricks_share_the_win():
    state = dealt("Bows 1", "Bows 2", "Bows 3")
    play(state, "Bows 1", "pass", "pass", "pass", "Bows 2", "pass")
    play(state, *["pass"] * 3 * (HAND_SIZE - 2))
    assert TRICKS.result(state).winners == (0, 1)
