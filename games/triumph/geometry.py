"""The empty field: a hexagon of 127 hexes with their points up, each 3" across, and its terrain.

A hex is its name: the row, from A at the top to M, then its place in that row from the left.
"""

from functools import cache
from math import atan2, degrees, sqrt
from typing import TypeAlias

from msgspec import Struct

from games.triumph.printed.pieces import Scenario

Hex: TypeAlias = str

RADIUS = 6
INCHES = 3
ROWS = "ABCDEFGHIJKLM"
CENTRE = "G7"

AXIAL: dict[Hex, tuple[int, int]] = {
    f"{ROWS[r + RADIUS]}{place}": (q, r)
    for r in range(-RADIUS, RADIUS + 1)
    for place, q in enumerate(range(-RADIUS - min(r, 0), RADIUS - max(r, 0) + 1), start=1)
}
"""Every hex in reading order, with its axial coordinates (q, r)."""

DISTANCE: dict[Hex, dict[Hex, int]] = {
    here: {
        there: max(abs(q - p), abs(r - s), abs(q + r - p - s)) for there, (p, s) in AXIAL.items()
    }
    for here, (q, r) in AXIAL.items()
}


@cache
def ring(centre: Hex, radius: int) -> tuple[Hex, ...]:
    return tuple(there for there, distance in DISTANCE[centre].items() if distance == radius)


@cache
def within(centre: Hex, radius: int) -> frozenset[Hex]:
    return frozenset(there for there, distance in DISTANCE[centre].items() if distance <= radius)


def neighbours(here: Hex) -> tuple[Hex, ...]:
    return ring(here, 1)


def inches(here: Hex, there: Hex) -> int:
    return DISTANCE[here][there] * INCHES


def position(here: Hex) -> tuple[float, float]:
    """Right of and below the centre, in widths of a hex."""
    q, r = AXIAL[here]
    return q + r / 2, r * sqrt(3) / 2


def toward(bearing: float, radius: int) -> Hex:
    """The hex of a ring round the centre that is nearest a bearing, clockwise from the right."""

    def error(here: Hex) -> float:
        x, y = position(here)
        return abs((degrees(atan2(y, x)) - bearing + 180) % 360 - 180)

    return min(ring(CENTRE, radius), key=error)


_FIRST_CAMP = 111
"""A bearing at which four camps stand equally far apart."""


class Objective(Struct, frozen=True):
    """Ground that is held by whoever has the most models on it."""

    name: str
    centre: Hex
    radius: int

    @property
    def hexes(self) -> frozenset[Hex]:
        return within(self.centre, self.radius)


class Terrain(Struct, frozen=True):
    camps: tuple[Hex, ...]
    """By seat."""
    woods: tuple[Hex, ...]
    tower: Hex | None
    objectives: tuple[Objective, ...]
    """The one at the centre comes first."""

    def objective_at(self, centre: Hex) -> Objective:
        return next(each for each in self.objectives if each.centre == centre)

    def shelters(self, here: Hex) -> bool:
        return here in self.woods or here == self.tower


@cache
def terrain(seats: int, scenario: Scenario) -> Terrain:
    """Camps, woods and the scenario's objectives, spread evenly round the field."""

    def spread(radius: int, past_camp: float) -> tuple[Hex, ...]:
        bearings = (_FIRST_CAMP + 360 * (seat + past_camp) / seats for seat in range(seats))
        return tuple(toward(bearing, radius) for bearing in bearings)

    territories = [Objective(f"the territory at {here}", here, 1) for here in spread(4, 0.5)]
    objectives = {
        Scenario.BLOOD: [Objective("the centre", CENTRE, 1)],
        Scenario.ARTEFACT: [Objective("the Artefact", CENTRE, 2)],
        Scenario.MIGHT: [Objective("the centre", CENTRE, 1), *territories],
        Scenario.TOWER: [Objective("the Tower", CENTRE, 0)],
    }
    return Terrain(
        camps=spread(5, 0),
        woods=spread(3, 0.25) + spread(5, 0.5),
        tower=CENTRE if scenario is Scenario.TOWER else None,
        objectives=tuple(objectives[scenario]),
    )
