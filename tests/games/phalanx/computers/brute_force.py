"""Wins in two, found by playing every turn and every reply by the rules."""

from copy import copy

from games.core.chance import Chance
from games.phalanx.actions import Advance, LoseTurn
from games.phalanx.data import CARDS
from games.phalanx.rules.flow import apply
from games.phalanx.rules.manoeuvres import after, has_won, manoeuvres
from games.phalanx.state import Player


def made(state, action):
    state = copy(state)
    state.players = [Player([*player.hand], [*player.shown]) for player in state.players]
    state.deck, state.face_up, state.discards = [*state.deck], [*state.face_up], [*state.discards]
    apply(state, state.turn, action, Chance(b"brute force"))
    return state


def can_win(state, seat, hand):
    plays = manoeuvres(state.field, seat, [card for card in hand if card != "Obstacle"])
    return any(has_won(after(state.field, seat, play), seat, state.beaten_at) for play in plays)


def wins_after(state, play, draw, reply=None):
    """Whether the turn wins next turn against that reply, or else against every reply."""
    seat, state = state.turn, made(state, play)
    hand = [*state.players[seat].hand, *([draw] if draw else [])]
    if state.ending:
        return False
    state.turn, state.drawing = 1 - seat, False
    state.players[1 - seat].hand = [*CARDS]

    def loses(reply):
        then = made(state, reply)
        return not then.ending and can_win(then, seat, hand)

    if reply:
        return loses(reply)
    return loses(LoseTurn()) and all(map(loses, manoeuvres(state.field, 1 - seat, CARDS)))


def turns(state):
    for play in manoeuvres(state.field, state.turn, state.players[state.turn].hand):
        for draw in [None] if isinstance(play, Advance) else [None, *dict.fromkeys(state.face_up)]:
            yield play, draw


def forced_wins(state):
    return {turn for turn in turns(state) if wins_after(state, *turn)}
