"""The pieces of decoration that make every game's pictures one family."""

from games.core.seats import Seat
from renderers.kit.canvas import LEGIBLE, Box, Canvas, Point
from renderers.kit.palette import CREAM, INK, LIVERIES, Colour

MARGIN = 14
"""Between a picture's edge and what it shows."""


def card_frame(canvas: Canvas, box: Box, trim: Colour, ground: Colour = CREAM) -> None:
    """A blank card with a line just inside its edge."""
    canvas.rounded(box, ground, 12)
    canvas.rounded(box.inset(5), trim, 8)
    canvas.rounded(box.inset(7), ground, 6)


def medallion(canvas: Canvas, icon: str, centre: Point, diameter: int, ground: Colour) -> None:
    """A black figure in a ring, as at the bottom of a drinking cup."""
    canvas.disc(centre, diameter, INK)
    canvas.disc(centre, diameter - 6, ground)
    canvas.icon(icon, centre, diameter * 7 // 10, INK)


def emblem(canvas: Canvas, seat: Seat, centre: Point, diameter: int) -> None:
    livery = LIVERIES[seat]
    medallion(canvas, livery.emblem, centre, diameter, livery.colour)


def copies_badge(canvas: Canvas, copies: int, centre: Point) -> None:
    """How many equal cards one stands for, if more than itself."""
    if copies > 1:
        canvas.disc(centre, 54, CREAM)
        canvas.disc(centre, 50, INK)
        canvas.text(f"×{copies}", centre, LEGIBLE, CREAM)
