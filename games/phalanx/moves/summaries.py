"""The state of the game and a seat's hand, as short texts."""

from games.core.seats import who
from games.core.words import tallied
from games.phalanx.data import LONGEST_LULL, QUICK_CAPTURES
from games.phalanx.view import View

LONG_LULL = 30
"""From this many, the players are shown the count."""


def goal(view: View) -> str:
    prey = f"{QUICK_CAPTURES} of their units" if view.beaten_at else "their whole army"
    return (
        f"Stop a unit on the enemy’s temple, their city-state, or capture {prey}. "
        "A card’s path may be turned any way."
    )


def headline(view: View) -> str:
    if view.ending:
        return f"Over after turn {view.turns_played}"
    turn = f"Turn {view.turns_played + (not view.drawing)}"
    if view.offer is not None:
        return f"{turn}: {who(view.offer)} offers a draw"
    if view.lull >= LONG_LULL:
        return f"{turn}: {view.lull} of {LONGEST_LULL} turns without a capture"
    return turn


def hand(view: View) -> str:
    return "" if view.seat is None else f"In hand: {tallied(view.hand)}"
