"""The field: a hexagon of 127 hexes with their points up, each 3" across.

A hex is its name: the row, from A at the top to M, then its place in that row from the left.
"""

from functools import cache
from math import atan2, degrees, sqrt
from typing import TypeAlias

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
