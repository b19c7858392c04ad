"""The field as bits of integers, for looking ahead quickly.

A sketch may close a rank, and advances only four abreast. Real moves come from the rules.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from games.core.seats import Seat
from games.phalanx.components import CITY_STATES, FILES, FORWARD, PATH_CARDS, Card, Square
from games.phalanx.field import SHORTEST_PHALANX, Field, rival
from games.phalanx.squares import PLACES, SQUARES, Route, approaches, rank_of, routes

Bits: TypeAlias = int
"""A set of squares."""

Play: TypeAlias = tuple[Card, Bits, Bits]
"""A card or ADVANCE, the squares left, and the squares stopped on."""

ADVANCE = "Advance"

# One spare file keeps the end of a rank from touching the start of the next.
_WIDTH = len(FILES) + 1
# Added to every shift and then taken off, so that none is negative.
_LIFT = _WIDTH * max(map(len, PATH_CARDS))
_INDEX = {square: x + _WIDTH * rank for square, (x, rank) in PLACES.items()}
_ROW = (1 << SHORTEST_PHALANX) - 1


def bits(squares: Iterable[Square]) -> Bits:
    return sum(1 << _INDEX[square] for square in squares)


FIELD = bits(SQUARES)
HOMES = tuple(bits([square]) for square in CITY_STATES)


class Lane(NamedTuple):
    card: Card
    start: Bits
    way: Bits
    """The squares that must be empty."""
    last_step: int
    """In ranks."""


def _lane(card: Card, route: Route) -> Lane:
    return Lane(card, bits(route[:1]), bits(route[1:-1]), rank_of(route[-1]) - rank_of(route[-2]))


@cache
def _lanes() -> list[tuple[int, dict[Bits, Lane]]]:
    """For each turn of each card: how far it shifts a unit, and its lanes by their last square."""
    turns: dict[tuple[Card, int], dict[Bits, Lane]] = {}
    for card in PATH_CARDS:
        for start in SQUARES:
            for to, route in routes(card, start).items():
                shift = _INDEX[to] - _INDEX[start] + _LIFT
                turns.setdefault((card, shift), {})[bits([to])] = _lane(card, route)
    return [(shift, lanes) for (_, shift), lanes in turns.items()]


ROADS = tuple(
    [_lane(card, routes(card, start)[home]) for card, start in approaches(home)]
    for home in CITY_STATES
)
"""By seat: every lane that ends on its city-state."""

OUTSKIRTS = tuple(bits({start for _, start in approaches(home)}) for home in CITY_STATES)


def _left_ends(army: Bits) -> Bits:
    ends = army
    for place in range(1, SHORTEST_PHALANX):
        ends &= army >> place
    return ends


def shielded(army: Bits) -> Bits:
    """The units that stand in a phalanx."""
    members = ends = _left_ends(army)
    for place in range(1, SHORTEST_PHALANX if ends else 0):
        members |= ends << place
    return members


class Sketch(NamedTuple):
    """From the side of the seat that is to play."""

    seat: Seat
    own: Bits
    enemy: Bits
    obstacles: Bits

    @classmethod
    def of(cls, field: Field, seat: Seat) -> "Sketch":
        own, enemy = field.armies[seat], field.armies[rival(seat)]
        return cls(seat, bits(own), bits(enemy), bits(field.obstacles))

    def after(self, starts: Bits, stops: Bits) -> "Sketch":
        seat, own, enemy, obstacles = self
        return Sketch(rival(seat), enemy & ~stops, own ^ starts | stops, obstacles)

    def open_roads(self, seat: Seat) -> list[Lane]:
        """The clear lanes to a seat's city-state, whether or not anyone stands at their start."""
        taken = self.own | self.enemy | self.obstacles
        return [lane for lane in ROADS[seat] if not lane.way & taken]

    def plays(self, targets: Bits) -> Iterator[Play]:
        """Every way to stop on one of the targets, with any card."""
        seat, own, enemy, obstacles = self
        taken, wall, forward = own | enemy | obstacles, shielded(enemy), FORWARD[seat]
        free = FIELD & ~(own | obstacles | HOMES[seat])
        lifted_targets = (targets & free) << _LIFT
        for shift, lanes in _lanes():
            hits = own << shift & lifted_targets
            while hits:
                hit = hits & -hits
                hits ^= hit
                stop = hit >> _LIFT
                lane = lanes.get(stop)
                if lane and not (lane.way & taken or (stop & wall and lane.last_step == forward)):
                    yield lane.card, lane.start, stop
        ends = _left_ends(own)
        while ends:
            row = (ends & -ends) * _ROW
            ends &= ends - 1
            stops = row << _WIDTH if forward > 0 else row >> _WIDTH
            if stops & targets and not stops & (wall | ~free):
                yield ADVANCE, row, stops
