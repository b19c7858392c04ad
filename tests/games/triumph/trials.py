"""Trying a previewed move with the real rules: on every roll of a few dice, or on a sample."""

from collections import Counter
from math import sqrt
from statistics import fmean, pstdev
from zlib import crc32

from games.core.chance import Chance
from games.triumph.data import DECK, SPY
from games.triumph.game import TRIUMPH
from games.triumph.printed.pieces import Held
from games.triumph.rules import phases
from games.triumph.rules.wounds import roll_attack
from tests.games.positions import copy
from tests.games.triumph.kit import Dice
from tests.games.walking import attempt

ROLLS = 400
ROUNDING = 0.0101
_WAYS = Counter(a + b for a in range(1, 7) for b in range(1, 7))
TWO_DICE = [((total // 2, total - total // 2), ways / 36) for total, ways in _WAYS.items()]
"""A roll for each total, with that total's chance."""


def sampled(promise, one_in):
    """Whether to spend a costly check on this promise. The same ones are picked every time."""
    return crc32(f"{promise.choice.value} {promise.text}".encode()) % one_in == 0


def unarmed(state):
    """No card is armed, and none that is drawn will be."""
    state = copy(TRIUMPH, state)
    state.printed.deck = [SPY] * len(DECK)
    for player in state.printed.players:
        player.hand = [Held(held.card) for held in player.hand]
    return state


def calm(promise):
    """The position with no card armed. The prompt must say that one could interfere."""
    assert "Armed cards may interfere" in promise.step.prompt
    return unarmed(promise.state)


def entered(state, phase, enemy=None):
    """The neutrals have rolled, so that the next dice are the move's own."""
    state = copy(TRIUMPH, state)
    list(phases.enter(state, phase, enemy, Dice()))
    return state


def tried(state, action, *rolls, rest=1, chance=None):
    played = attempt(TRIUMPH, state, state.active, action, chance or Dice(*rolls, rest=rest))
    assert played.refusal is None
    return played


def is_lawful(state, action):
    return attempt(TRIUMPH, state, state.active, action, Dice()).refusal is None


def check_exact(percent, chance):
    assert abs(percent / 100 - chance) <= ROUNDING
    assert percent < 100 or chance > 1 - 1e-9


def check_frequency(percent, results):
    chance = percent / 100
    assert abs(fmean(results) - chance) <= ROUNDING + 4 * sqrt(chance * (1 - chance) / len(results))


def check_mean(mean, results):
    assert abs(fmean(results) - mean) <= 0.051 + 4 * pstdev(results) / sqrt(len(results))


def rolled_wounds(board, attack, weapon):
    chance = Chance(b"wounds")
    return [
        roll_attack(board, attack.attacker, weapon, attack.target, chance).wounds
        for _ in range(ROLLS)
    ]
