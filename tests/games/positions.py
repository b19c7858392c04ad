"""Positions from seeded games, and twin worlds that one seat should be unable to tell apart."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import json

from games.core.chance import Chance
from games.core.game import AnyGame
from games.core.match import MOVE_LIMIT, Match
from games.core.refusal import Refused
from tests.games.subjects import Subject, subject_of

NAMES = [
    name.ljust(20, "w")
    for name in ("Ajax", "Hector", "Nestor", "Paris", "Priam", "Aeneas", "Diomedes", "Odysseus")
]
"""As long as a name may be."""

STYLES = (("random",), ("easy",), ("easy", "easy", "easy", "random"))
"""Who makes each move of a game. Random play is odd, and easy play builds crowded positions."""


def copy(game, state):
    return game.load(json.encode(state))


def key(seed):
    return f"seed {seed}".encode()


@dataclass(frozen=True)
class Move:
    """One entry of a game's log, with the state before it. Copy that before playing on it."""

    state: object
    seat: int
    action: object
    lines: list
    key: bytes
    place: int

    def chance(self):
        return Chance(self.key, self.place)


@dataclass(frozen=True)
class Playthrough:
    key: bytes
    moves: list[Move]
    end: object

    @property
    def states(self):
        return [*(move.state for move in self.moves), self.end]


@dataclass(frozen=True)
class Setup:
    """A game with a number of seats and a choice of options, and some seeded games of it."""

    game: AnyGame
    subject: Subject
    seats: int
    options: dict[str, str]
    rounds: int = 2
    """How many games are played in each style."""

    def __str__(self):
        chosen = [f"{option}={value}" for option, value in self.options.items()]
        return "-".join([self.game.key, str(self.seats), *chosen])

    @property
    def onlookers(self):
        return [*range(self.seats), None]

    @cached_property
    def playthroughs(self):
        return [self._play(seed, style) for seed, style in enumerate(STYLES * self.rounds)]

    @cached_property
    def moves(self):
        return [move for playthrough in self.playthroughs for move in playthrough.moves]

    def twin(self, state, seat, chance):
        twin = copy(self.game, state)
        self.subject.redeal(twin, seat, chance)
        return twin

    def _play(self, seed, style):
        match = Match(self.game, self.seats, key(f"{self} {seed}"), self.options)
        whim = Chance(match.key, "whim")
        moves = []
        while match.waiting and match.moves < MOVE_LIMIT:
            for seat, action in self._interruption(match, whim) or self._turn(match, style, whim):
                before = copy(self.game, match.state)
                lines = [event.line() for event in match.play(seat, action)]
                moves.append(Move(before, seat, action, lines, match.key, match.moves))
        return Playthrough(match.key, moves, match.state)

    def _turn(self, match, style, whim):
        """The deals that a seat strikes, then its move. Each is played before the next is made."""
        seat, level = whim.choice(match.waiting), whim.choice(style)
        yield from match.haggle([level] * self.seats, seat)
        yield seat, match.think(level, seat)

    def _interruption(self, match, whim):
        """Now and then a seat that nobody waits for moves, where the game has a move for it."""
        seat = whim.below(self.seats)
        if not self.game.out_of_turn or seat in match.waiting or whim.below(3):
            return None
        try:
            return [(seat, match.think("random", seat))]
        except Refused:
            return None


def setups(game, subject=None):
    """Each number of seats with the default options, then each other value of each option."""
    subject = subject or subject_of(game)
    variants = [{o.key: choice.value} for o in game.options for choice in o.choices[1:]]
    return [Setup(game, subject, seats, {}) for seats in game.seats] + [
        Setup(game, subject, game.seats[number % len(game.seats)], options)
        for number, options in enumerate(variants)
    ]


def spread(items, count):
    """At most `count` of the items, evenly spaced, ending with the last."""
    step = -(-len(items) // count)
    return items[::-step][::-1]


def twin_worlds(game, each=8):
    """(setup, state, twin, seat): `each` from every setup, of which the last is a finished game.

    The twin differs from the state only in what the seat cannot see. None is the spectators.
    """
    for setup in setups(game):
        chance = Chance(key(setup), "twins")
        states = [state for playthrough in setup.playthroughs for state in playthrough.states]
        for number, state in enumerate(spread(states, each)):
            waiting = game.waiting(state)
            seat = chance.choice(waiting if waiting and number % 2 else setup.onlookers)
            yield setup, copy(game, state), setup.twin(state, seat, chance), seat
