"""The game in a few words."""

from games.core.words import listed
from games.tricks.data import HAND_SIZE
from games.tricks.view import View


def goal(_view: View) -> str:
    return f"Win the most of {HAND_SIZE} tricks."


def headline(view: View) -> str:
    return f"Trick {min(view.tricks_played + 1, HAND_SIZE)} of {HAND_SIZE}"


def hand(view: View) -> str:
    return "" if view.seat is None else f"In hand: {listed(view.hand)}."
