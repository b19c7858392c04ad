"""Positions written as lists of squares. South is seat 0, moves up the field, and is to play."""

import pytest

from games.core.chance import Chance
from games.core.refusal import Refused
from games.core.steps import walk, walk_typed
from games.phalanx.actions import Move
from games.phalanx.data import DECK
from games.phalanx.game import PHALANX
from games.phalanx.pieces import Field
from games.phalanx.state import Player, State
from tests.games.positions import copy, setups, spread

NAMES = ["Leonidas", "Xerxes"]
SIX_OBSTACLES = "a3 c3 e3 g3 a5 c5"
STEP = Move("F", "a1", "a2")
REPLY = Move("F", "i9", "i8")


def squares(text):
    return frozenset(text.split())


def battle(south="a1", north="i9", obstacles="", hand="F FF FFF FR Obstacle", **details):
    usual = {
        "field": Field((squares(south), squares(north)), squares(obstacles)),
        "players": [Player(hand.split()), Player(["F", "FF", "FFF", "FL", "Obstacle"])],
        "deck": sorted(DECK),
        "face_up": ["FFR", "FFL", "FRF", "FLF", "FF"],
        "turn": 0,
        "may_defer": False,
    }
    return State(**usual | details)


def play(state, *actions):
    """Each action is made by whoever is up. Gives the lines told."""
    chance = Chance(b"phalanx")
    return [e.line() for action in actions for e in PHALANX.play(state, state.turn, action, chance)]


def assert_refused(state, action, reason):
    before = copy(PHALANX, state)
    with pytest.raises(Refused, match=reason):
        play(state, action)
    assert state == before


def seen(state):
    return PHALANX.view(state, state.turn)


def tapped(state, *picks):
    return walk(PHALANX, seen(state), picks)


def typed(state, verb, **options):
    return walk_typed(PHALANX, seen(state), {"move": verb, **options}, NAMES)


def states():
    return [move.state for move in spread(setups(PHALANX)[0].moves, 150)]


def previews(step):
    return {choice.value: choice.preview for choice in step.choices}
