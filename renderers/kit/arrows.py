"""Arrows: those that turn at right angles, and darts that fly straight in any direction."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from renderers.kit.canvas import Box, Canvas, Point
from renderers.kit.palette import Colour


def arrow(canvas: Canvas, points: Sequence[Point], stroke: int, colour: Colour) -> None:
    """From the first point, through the others, to a tip on the last."""
    *bends, (x, y) = points
    dx, dy = heading(bends[-1], (x, y))
    head = stroke * 7 // 4
    for (ax, ay), (bx, by) in pairwise([*bends, (x - dx * head, y - dy * head)]):
        line = Box(min(ax, bx), min(ay, by), abs(ax - bx), abs(ay - by))
        canvas.rounded(line.inset(-(stroke // 2)), colour, stroke // 2)
    for back in range(head):
        wide, tall = back * abs(dy), back * abs(dx)
        slice_ = Box(x - dx * back - wide, y - dy * back - tall, 2 * wide or 1, 2 * tall or 1)
        canvas.fill(slice_, colour)


def dart(
    canvas: Canvas, start: Point, end: Point, stroke: int, colour: Colour, gaps: tuple[int, int]
) -> None:
    """It stays `gaps` away from its two points, so as not to cover what is there."""
    length = dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    tail, tip = gaps[0] - length / 2, length / 2 - gaps[1]
    neck = tip - stroke * 5 / 2
    side = [(tail, stroke / 4), (neck, stroke / 2), (neck, stroke * 3 / 2)]
    shape = [*side, (tip, 0), *((along, -out) for along, out in reversed(side))]
    outline = tuple((along * dx - out * dy, along * dy + out * dx) for along, out in shape)
    canvas.polygon(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2), outline, colour)


def heading(start: Point, end: Point) -> Point:
    """The direction from one point to the other, as -1, 0 or 1 on each axis."""
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])
