"""Lettering about players: names, banners, the last move and the winners."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.seats import Seat
from games.core.words import listed
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CLAY, CREAM, GOLD, INK, LIVERIES, MIST, Colour
from renderers.kit.text import Face, measure

TITLE_HEIGHT = 84
CAPTION_HEIGHT = 42


class Tag(NamedTuple):
    """A word or two beside a name."""

    text: str
    ground: Colour = GOLD
    ink: Colour = INK


def name_line(canvas: Canvas, seat: Seat, name: str, tag: Tag, line: Box) -> None:
    """The name takes whatever room the tag leaves."""
    _, y = line.centre
    width = measure(tag.text, Face.BOLD, LEGIBLE) + 28 if tag.text else 0
    room = line.width - width - 12
    end = line.x + canvas.text(
        name, (line.x, y), 36, LIVERIES[seat].colour, align="left", width=room
    )
    if tag.text:
        label = Box(end + 12, y - 19, width, 38)
        canvas.rounded(label, tag.ground, 19)
        canvas.text(tag.text, (label.centre[0], y - 1), LEGIBLE, tag.ink)


def banner(canvas: Canvas, seat: Seat, box: Box) -> None:
    """The left end of a player's strip, with room for a number under the emblem."""
    livery = LIVERIES[seat]
    canvas.rounded(box, livery.colour, 14)
    canvas.fill(box._replace(x=box.right - 14, width=14), livery.colour)
    canvas.icon(livery.emblem, (box.centre[0], box.y + 32), 48, INK)


def title(canvas: Canvas, seat: Seat, name: str, note: str) -> None:
    """The top of a picture of one player's cards."""
    y = TITLE_HEIGHT // 2 - 2
    emblem(canvas, seat, (MARGIN + 30, y), 60)
    right = WIDTH - MARGIN
    right -= canvas.text(note, (right, y), 30, MIST, Face.PLAIN, align="right")
    left = MARGIN + 72
    room = min(520, right - left - 70)
    left += canvas.text(name, (left, y), 36, LIVERIES[seat].colour, align="left", width=room)
    canvas.meander(((left + right) // 2, y), right - left - 32, 3, CLAY)


def caption(canvas: Canvas, seat: Seat, name: str, deed: str, y: int) -> None:
    """A line that says who did what."""
    left = MARGIN + 4
    left += (
        canvas.text(name, (left, y), LEGIBLE, LIVERIES[seat].colour, align="left", width=340) + 9
    )
    room = WIDTH - MARGIN - left
    canvas.text(deed, (left, y), LEGIBLE, CREAM, Face.PLAIN, align="left", width=room)


def victory(canvas: Canvas, winners: Sequence[Seat], names: Sequence[str], summary: str) -> None:
    """The top 170 px of a finished game's board."""
    for x, seat in ((100, winners[0]), (WIDTH - 100, winners[-1])):
        canvas.icon("laurels", (x, 88), 156, GOLD)
        emblem(canvas, seat, (x, 84), 76)
    middle = WIDTH // 2
    heading = "Victory" if len(winners) == 1 else "Shared victory"
    canvas.text(heading, (middle, 36), 40, GOLD, Face.TITLE)
    canvas.text(listed(names[seat] for seat in winners), (middle, 89), 56, CREAM, width=620)
    canvas.text(summary, (middle, 144), LEGIBLE, MIST, Face.PLAIN)
