"""Positions from seeded games, and twin worlds that one seat should be unable to tell apart."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property

from msgspec import json

from games.core.chance import Chance
from games.core.deals import Exchange, Terms
from games.core.events import lines_of
from games.core.game import AnyGame
from games.core.haggling import propose, weigh
from games.core.match import MOVE_LIMIT, Match
from games.core.refusal import Refused
from games.core.seats import REFEREE
from tests.games.subjects import Subject, subject_of

NAMES = [
    name.ljust(20, "w")
    for name in ("Ajax", "Hector", "Nestor", "Paris", "Priam", "Aeneas", "Diomedes", "Odysseus")
]
"""As long as a name may be."""

STYLES = (("random",), ("easy",), ("easy", "easy", "easy", "random"))
"""Who makes each move of a game. Random play is odd, and easy play builds crowded positions."""

MOVES_A_SEAT = 80
"""How long a refereed game goes on, at least."""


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
    """How many games are played in each style. A refereed game is long, and is played once."""

    def __str__(self):
        chosen = [f"{option}={value}" for option, value in self.options.items()]
        return "-".join([self.game.key, str(self.seats), *chosen])

    @property
    def onlookers(self):
        return [*self.movers, None]

    @property
    def movers(self):
        return [*range(self.seats), *([REFEREE] if self.game.referee else [])]

    @cached_property
    def playthroughs(self):
        return [
            play_through(self.game, self.seats, self.options, key(f"{self} {seed}"), style)
            for seed, style in enumerate(
                STYLES * self.rounds if self.game.computers else STYLES[:1]
            )
        ]

    @cached_property
    def moves(self):
        return [move for playthrough in self.playthroughs for move in playthrough.moves]

    @cached_property
    def asked(self):
        """The moves that were made by answering questions, unlike deals and uploads."""
        uploads = {type(action) for _, action in _templates(self.game)}
        return [move for move in self.moves if type(move.action) not in {Exchange, *uploads}]

    def sample(self, count):
        """`count` is for a setup of two rounds."""
        return count * self.rounds // 2

    def twin(self, state, seat, chance):
        twin = copy(self.game, state)
        self.subject.redeal(twin, seat, chance)
        return twin


def play_through(game, seats, options, key, style):
    match = Match(game, seats, key, options)
    choose = _in_a_room if game.referee else _by_post
    return played(match, choose(match, seats, style, Chance(key, "whim")))


def played(match, chosen):
    """Play each seat and action of `chosen`, and keep every position on the way."""
    moves = []
    for seat, action in chosen:
        before = copy(match.game, match.state)
        lines = lines_of(match.play(seat, action))
        moves.append(Move(before, seat, action, lines, match.key, match.moves))
    return Playthrough(match.key, moves, match.state)


def _by_post(match, seats, style, whim):
    """Each move is played before the next is made. Now and then one comes out of turn."""
    while match.waiting and match.moves < MOVE_LIMIT:
        seat = whim.below(seats)
        if match.game.out_of_turn and seat not in match.waiting and not whim.below(3):
            with suppress(Refused):
                yield seat, match.think("random", seat)
                continue
        seat, level = whim.choice(match.waiting), whim.choice(style)
        yield from match.haggle([level] * seats, seat)
        yield seat, match.think(level, seat)


def _in_a_room(match, seats, _style, whim):
    """Anyone taps at random, except that nobody ends the game early."""
    game = match.game
    for material, action in _templates(game):
        if not material.for_referee:
            yield from ((seat, action) for seat in range(seats))
        elif seats == game.seats[-1]:
            yield REFEREE, action
    while match.waiting and match.moves < MOVE_LIMIT:
        seat = whim.choice([whim.below(seats), REFEREE, *match.waiting])
        if game.trading.partners(match.view(seat)) and not whim.below(4):
            yield from _random_deals(match, seat, whim)
        try:
            action = match.think("random", seat)
        except Refused:
            continue
        game.play(after := copy(game, match.state), seat, action, Chance(b"trial"))
        if game.waiting(after) or match.moves > MOVES_A_SEAT * seats:
            yield seat, action


def _templates(game):
    for material in game.materials:
        names = [column.name for column in material.columns]
        rows = [dict(zip(names, row, strict=True)) for row in material.template]
        yield material, material.action(rows)


def _random_deals(match, maker, whim):
    for taker, terms in propose(match.game.trading, "random", match.view(maker), whim):
        if (
            paid := weigh(match.game.trading, "random", match.view(taker), maker, terms, whim)
        ) is not None:
            yield taker, Exchange(maker, Terms(terms.give, paid))


@cache
def setups(game, subject=None):
    """Each number of seats with the default options, then each other value of each option.

    The fewest and the most seats get twice the games and checks of the rest.
    """
    subject = subject or subject_of(game)
    variants = [{o.key: choice.value} for o in game.options for choice in o.choices[1:]]
    ends = game.seats[0], game.seats[-1]
    return [Setup(game, subject, seats, {}, 1 + (seats in ends)) for seats in game.seats] + [
        Setup(game, subject, game.seats[number % len(game.seats)], options, rounds=1)
        for number, options in enumerate(variants)
    ]


def spread(items, count):
    """At most `count` of the items, evenly spaced, ending with the last."""
    step = -(-len(items) // count)
    return items[::-step][::-1]


def twin_worlds(setup, count=8):
    """(state, twin, seat) for `count` positions, of which the last is a finished game.

    The twin differs from the state only in what the seat cannot see. None is the spectators.
    """
    game, chance = setup.game, Chance(key(setup), "twins")
    states = [state for playthrough in setup.playthroughs for state in playthrough.states]
    for number, state in enumerate(spread(states, count)):
        waiting = game.waiting(state)
        seat = chance.choice(waiting if waiting and number % 2 else setup.onlookers)
        yield copy(game, state), setup.twin(state, seat, chance), seat
