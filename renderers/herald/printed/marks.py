"""Small marks beside a number: how it changed, and which seats had a part in it."""

from collections.abc import Sequence

from games.core.scores import gained
from games.core.seats import Seat
from renderers.kit.canvas import Box, Canvas, Point
from renderers.kit.ornaments import emblem


def change(amount: int) -> str:
    """'+2', '−4', and nothing for 0."""
    return gained(amount) if amount else ""


def fanned(count: int, box: Box) -> list[Point]:
    """The centres of things as tall as the box, from its left. They overlap if they must."""
    size = box.height
    pitch = min(size + 3, (box.width - size) // max(count - 1, 1))
    return [(box.x + size // 2 + pitch * place, box.centre[1]) for place in range(count)]


def emblems(canvas: Canvas, seats: Sequence[Seat], box: Box) -> None:
    """From the right of the box."""
    for seat, (x, y) in zip(reversed(seats), fanned(len(seats), box), strict=True):
        emblem(canvas, seat, (box.right - (x - box.x), y), box.height)
