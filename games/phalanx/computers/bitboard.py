"""The field as bits of integers, for looking ahead quickly.

Its plays ignore the ban on closing a rank, advance only four abreast, and never lift an obstacle.
The moves that a computer makes come from the rules.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from games.core.seats import Seat
from games.phalanx.data import (
    CITY_STATES,
    FILES,
    FORWARD,
    OBSTACLE,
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
"""A card or ADVANCE, the squares left, and the squares stopped on or given an obstacle."""

ADVANCE = "Advance"

# One spare file keeps the end of a rank from touching the start of the next.
_WIDTH = len(FILES) + 1
# Added to every shift and then taken off, so that none is negative.
_BIAS = _WIDTH * max(map(len, PATH_CARDS))
_INDEX = {square: x + _WIDTH * rank for square, (x, rank) in PLACES.items()}
_ROW = (1 << SHORTEST_PHALANX) - 1


def bits(squares: Iterable[Square]) -> Bits:
    return sum(1 << _INDEX[square] for square in squares)


def _each_square(squares: Bits) -> Iterator[Bits]:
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


@lru_cache(maxsize=1 << 12)
def _routes_of(cards: tuple[Card, ...]) -> list[tuple[int, dict[Bits, BitRoute]]]:
    return [(shift, by_stop) for (card, shift), by_stop in _turns().items() if card in cards]


ROUTES_HOME = tuple(
    [_bit_route(card, routes(card, start)[home]) for card, start in approaches(home)]
    for home in CITY_STATES
)
"""By seat: every route that ends on its city-state."""

_SURROUNDINGS = {bits([square]): bits(surroundings(square)) for square in SQUARES}

IN_RANGE_OF_HOME = tuple(bits({start for _, start in approaches(home)}) for home in CITY_STATES)
"""By seat: the squares where those routes start."""


@lru_cache(maxsize=1 << 12)
def _ways_home(starts: Bits, seat: Seat) -> list[tuple[Card, Bits]]:
    """The card and the way of each route from those squares to a seat's city-state."""
    return [(route.card, route.way) for route in ROUTES_HOME[seat] if route.start & starts]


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


def supported(army: Bits) -> Bits:
    """The units with a friend on the next square, in their rank or their file."""
    return army & (army << 1 | army >> 1 | army << _WIDTH | army >> _WIDTH)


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
        """After a march. With no squares, the other seat is to play on the same field."""
        seat, own, enemy, obstacles, beaten_at = self
        return Bitboard(rival(seat), enemy & ~stops, own ^ starts | stops, obstacles, beaten_at)

    def blocked(self, site: Bits) -> "Bitboard":
        """After an obstacle is placed."""
        seat, own, enemy, obstacles, beaten_at = self
        return Bitboard(rival(seat), enemy, own, obstacles | site, beaten_at)

    def attackers_cards(self) -> set[Card]:
        """The cards with which it could take the enemy's city-state."""
        seat, own, enemy, obstacles, _ = self
        attackers, taken = own & IN_RANGE_OF_HOME[1 - seat], own | enemy | obstacles
        if not attackers:
            return set()
        return {card for card, way in _ways_home(attackers, 1 - seat) if not way & taken}

    def parries(self, attack: Play, cards: tuple[Card, ...]) -> Iterator[Play]:
        """The plays that capture an attacker of its city-state, or stand in its way."""
        card, starts, stops = attack
        way = sum(way for each, way in _ways_home(starts, self.seat) if each == card)
        yield from self.plays(starts | way, cards)
        if OBSTACLE in cards:
            for site in _each_square((way | stops) & ~self.own):
                if not _SURROUNDINGS[site] & (self.obstacles | HOMES[0] | HOMES[1]):
                    yield OBSTACLE, 0, site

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
