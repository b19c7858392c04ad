"""Where each hex lies in the picture, and its shape."""

from functools import cache
from math import cos, radians, sin, sqrt

from games.triumph.geometry import RADIUS, Hex, position
from renderers.kit import plates
from renderers.kit.canvas import WIDTH, Box, Canvas, Outline, Point
from renderers.kit.palette import Colour

PITCH = 74
AREA = Box(0, plates.HEADING_HEIGHT + 4, WIDTH, round(PITCH * (3 * RADIUS + 2) / sqrt(3)))


def centre_of(here: Hex) -> Point:
    (x, y), (right, down) = AREA.centre, position(here)
    return x + round(right * PITCH), y + round(down * PITCH)


def paint(canvas: Canvas, here: Hex, colour: Colour, inset: int = 2) -> None:
    canvas.polygon(centre_of(here), _hexagon(PITCH - 2 * inset), colour)


def outline(canvas: Canvas, here: Hex, colour: Colour, stroke: int) -> None:
    """A line just inside the hex's edge."""
    outer, inner = _hexagon(PITCH - 4), _hexagon(PITCH - 4 - 2 * stroke)
    canvas.polygon(centre_of(here), (*outer, outer[0], inner[0], *inner[::-1]), colour)


@cache
def _hexagon(width: int) -> Outline:
    side = width / sqrt(3)
    return tuple((side * sin(turn), side * cos(turn)) for turn in map(radians, range(0, 360, 60)))
