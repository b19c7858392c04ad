"""A stand-in for the state, made from a view alone, on which the rules can try a move."""

from games.phalanx.data import OBSTACLE
from games.phalanx.state import Player, State
from games.phalanx.view import View

UNSEEN = OBSTACLE
"""Stands for each card of the deck, and each hidden one in a hand. It moves no unit."""


def imagined(view: View) -> State:
    players = [
        Player([*shown, *[UNSEEN] * (size - len(shown))], list(shown))
        for shown, size in zip(view.shown, view.hand_sizes, strict=True)
    ]
    if view.seat is not None:
        players[view.seat].hand = list(view.hand)
    return State(
        beaten_at=view.beaten_at,
        field=view.field,
        players=players,
        deck=[UNSEEN] * view.deck_size,
        face_up=list(view.face_up),
        discards=list(view.discards),
        turn=view.waiting[0] if view.waiting else view.seat or 0,
        turns_played=view.turns_played,
        may_defer=view.may_defer,
        drawing=view.drawing,
        lull=view.lull,
        offer=view.offer,
        offered=view.offered,
        last_move=view.last_move,
        ending=view.ending,
        winners=view.winners,
    )
