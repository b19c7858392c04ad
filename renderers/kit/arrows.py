"""Arrows that run level or upright, and turn at right angles."""

from collections.abc import Sequence
from itertools import pairwise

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


def heading(start: Point, end: Point) -> Point:
    """The direction from one point to the other, as -1, 0 or 1 on each axis."""
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])
