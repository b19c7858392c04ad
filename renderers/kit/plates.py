"""Lettering about players: names, banners, the last move and the winners."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.seats import Seat
from games.core.words import listed
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CLAY, CREAM, GOLD, INK, LIVERIES, MIST, TABLE, Colour
from renderers.kit.text import Face, measure

HEADING_HEIGHT = 72
SLIM_HEADING_HEIGHT = 50
TITLE_HEIGHT = 84
CAPTION_HEIGHT = 42


class Tag(NamedTuple):
    """A word or two beside a name."""

    text: str
    ground: Colour = GOLD
    ink: Colour = INK


def pill(canvas: Canvas, tag: Tag, box: Box) -> None:
    x, y = box.centre
    canvas.rounded(box, tag.ground, box.height // 2)
    canvas.text(tag.text, (x, y - 1), LEGIBLE, tag.ink, width=box.width - 20)


def name_line(canvas: Canvas, seat: Seat, name: str, tag: Tag, line: Box) -> int:
    """The name takes whatever room the tag leaves. Returns where the two end."""
    _, y = line.centre
    width = measure(tag.text, Face.BOLD, LEGIBLE) + 28 if tag.text else 0
    room = line.width - width - 12
    end = line.x + canvas.text(
        name, (line.x, y), 36, LIVERIES[seat].colour, align="left", width=room
    )
    if tag.text:
        pill(canvas, tag, Box(end + 12, y - 19, width, 38))
    return end + 12 + width


def strip(canvas: Canvas, box: Box, *, lit: bool) -> None:
    """The ground of one player's part of a board. It is lit for whoever is up, or has won."""
    if lit:
        canvas.rounded(box.inset(-5), GOLD, 19)
    canvas.rounded(box, TABLE, 14)


def heading(canvas: Canvas, text: str, note: str, icon: str | None = None) -> None:
    """The top of a picture that belongs to no one player."""
    y, right = 38, WIDTH - MARGIN
    left = MARGIN + canvas.text(text, (MARGIN, y), 54, CREAM, Face.TITLE, align="left")
    if icon:
        canvas.icon(icon, (left + 40, y), 56, GOLD)
        left += 68
    right -= canvas.text(note, (right, y), 30, MIST, Face.PLAIN, align="right")
    canvas.meander(((left + right) // 2, y), right - left - 32, 3, CLAY)


def slim_heading(canvas: Canvas, text: str, note: str) -> None:
    """The top of a panel's board."""
    y = SLIM_HEADING_HEIGHT // 2
    canvas.text(text, (MARGIN + 2, y), 36, CREAM, Face.TITLE, align="left")
    canvas.text(note, (WIDTH - MARGIN, y), LEGIBLE, MIST, Face.PLAIN, align="right")


def hand_size(canvas: Canvas, cards: int, right: int, y: int) -> int:
    """Two card backs and a number, on a strip. Returns the width that they took."""
    width = canvas.text(str(cards), (right, y), 30, MIST, align="right")
    for offset in (0, 1):
        card = Box(right - width - 28 - 9 * offset, y - 17 + 5 * offset, 21, 29)
        canvas.rounded(card.inset(-2), TABLE, 6)
        canvas.rounded(card, MIST, 4)
    return width + 39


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


def caption(canvas: Canvas, seat: Seat, name: str, text: str, y: int) -> None:
    """A line that says who did what."""
    left, colour = MARGIN + 4, LIVERIES[seat].colour
    left += canvas.text(name, (left, y), LEGIBLE, colour, align="left", width=340) + 9
    room = WIDTH - MARGIN - left
    canvas.text(text, (left, y), LEGIBLE, CREAM, Face.PLAIN, align="left", width=room)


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
