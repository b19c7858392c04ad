"""The field as bits of integers, for looking ahead quickly.

Its plays ignore the ban on closing a rank, and advance only four abreast. The moves that a
computer makes come from the rules.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from games.core.seats import Seat
from games.phalanx.data import (
    CITY_STATES,
    FILES,
    FORWARD,
    PATH_CARDS,
    SHORTEST_PHALANX,
    Card,
    Square,
)
from games.phalanx.geometry import PLACES, SQUARES, Route, approaches, rank_of, routes, surroundings
from games.phalanx.pieces import Field, rival

Bits: TypeAlias = int
"""A set of squares."""

Play: TypeAlias = tuple[Card, Bits, Bits]
"""A card or ADVANCE, the squares left, and the squares stopped on."""

ADVANCE = "Advance"

# One spare file keeps the end of a rank from touching the start of the next.
_WIDTH = len(FILES) + 1
# Added to every shift and then taken off, so that none is negative.
_BIAS = _WIDTH * max(map(len, PATH_CARDS))
_INDEX = {square: x + _WIDTH * rank for square, (x, rank) in PLACES.items()}
_ROW = (1 << SHORTEST_PHALANX) - 1


def bits(squares: Iterable[Square]) -> Bits:
    return sum(1 << _INDEX[square] for square in squares)


def each_square(squares: Bits) -> Iterator[Bits]:
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


FIELD = bits(SQUARES)
HOMES = tuple(bits([square]) for square in CITY_STATES)


class BitRoute(NamedTuple):
    card: Card
    start: Bits
    way: Bits
    """The squares that must be empty."""
    last_step: int
    """In ranks."""


def _bit_route(card: Card, route: Route) -> BitRoute:
    last_step = rank_of(route[-1]) - rank_of(route[-2])
    return BitRoute(card, bits(route[:1]), bits(route[1:-1]), last_step)


@cache
def _turns() -> dict[tuple[Card, int], dict[Bits, BitRoute]]:
    """By a card and how far one of its turns shifts a unit: the routes, by their last square."""
    turns: dict[tuple[Card, int], dict[Bits, BitRoute]] = {}
    for card in PATH_CARDS:
        for start in SQUARES:
            for to, route in routes(card, start).items():
                shift = _INDEX[to] - _INDEX[start] + _BIAS
                turns.setdefault((card, shift), {})[bits([to])] = _bit_route(card, route)
    return turns


@cache
def _routes_of(cards: tuple[Card, ...]) -> list[tuple[int, dict[Bits, BitRoute]]]:
    return [(shift, by_stop) for (card, shift), by_stop in _turns().items() if card in cards]


ROUTES_TO = {
    bits([to]): [_bit_route(card, routes(card, start)[to]) for card, start in approaches(to)]
    for to in SQUARES
}
"""Every route, by the square on which it ends."""

_SURROUNDINGS = {bits([square]): bits(surroundings(square)) for square in SQUARES}

IN_RANGE_OF_HOME = tuple(bits({start for _, start in approaches(home)}) for home in CITY_STATES)
"""By seat: the squares from which a route ends on its city-state."""


@lru_cache(maxsize=1 << 12)
def _left_ends(army: Bits) -> Bits:
    ends = army
    for place in range(1, SHORTEST_PHALANX):
        ends &= army >> place
    return ends


@lru_cache(maxsize=1 << 12)
def shielded(army: Bits) -> Bits:
    """The units that stand in a phalanx."""
    members = ends = _left_ends(army)
    for place in range(1, SHORTEST_PHALANX if ends else 0):
        members |= ends << place
    return members


class Bitboard(NamedTuple):
    """From the side of the seat that is to play."""

    seat: Seat
    own: Bits
    enemy: Bits
    obstacles: Bits
    beaten_at: int = 0

    @classmethod
    def of(cls, field: Field, seat: Seat, beaten_at: int = 0) -> "Bitboard":
        own, enemy = field.armies[seat], field.armies[rival(seat)]
        return cls(seat, bits(own), bits(enemy), bits(field.obstacles), beaten_at)

    def after(self, starts: Bits, stops: Bits) -> "Bitboard":
        seat, own, enemy, obstacles, beaten_at = self
        return Bitboard(rival(seat), enemy & ~stops, own ^ starts | stops, obstacles, beaten_at)

    def takes_obstacle(self, square: Bits) -> bool:
        """Whether an empty square touches neither an obstacle nor a city-state."""
        return not _SURROUNDINGS[square] & (self.obstacles | HOMES[0] | HOMES[1])

    def clear_routes_home(self, seat: Seat) -> list[BitRoute]:
        """The clear routes to a seat's city-state, whether or not anyone stands at their start."""
        taken = self.own | self.enemy | self.obstacles
        return [route for route in ROUTES_TO[HOMES[seat]] if not route.way & taken]

    def plays(self, targets: Bits, cards: tuple[Card, ...] = PATH_CARDS) -> Iterator[Play]:
        """Every way to stop on one of the targets, with one of the cards or by an advance."""
        seat, own, enemy, obstacles, _ = self
        taken, wall, forward = own | enemy | obstacles, shielded(enemy), FORWARD[seat]
        free = FIELD & ~(own | obstacles | HOMES[seat])
        biased_targets = (targets & free) << _BIAS
        for shift, by_stop in _routes_of(cards):
            hits = own << shift & biased_targets
            while hits:
                hit = hits & -hits
                hits ^= hit
                stop = hit >> _BIAS
                route = by_stop.get(stop)
                if not route or route.way & taken:
                    continue
                if not (stop & wall and route.last_step == forward):
                    yield route.card, route.start, stop
        ends = _left_ends(own)
        while ends:
            row = (ends & -ends) * _ROW
            ends &= ends - 1
            stops = row << _WIDTH if forward > 0 else row >> _WIDTH
            if stops & targets and not stops & (wall | ~free):
                yield ADVANCE, row, stops
