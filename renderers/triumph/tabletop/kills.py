"""The latest kills, a line for each."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.triumph.tabletop.view import View
from renderers.kit.canvas import WIDTH, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, GOLD, LIVERIES, MIST
from renderers.kit.text import Face
from renderers.triumph.tabletop import words

_PITCH = 46
_SIZE = 34

HEIGHT = _PITCH * words.KILLS_SHOWN


def draw(canvas: Canvas, view: View, names: Sequence[str], top: int) -> None:
    kills, y = words.latest_kills(view), top + _PITCH // 2
    if not kills:
        canvas.text("No kills yet", (MARGIN + 8, y), _SIZE, MIST, Face.PLAIN, align="left")
    for slayer, deed, bounty in kills:
        emblem(canvas, slayer, (MARGIN + 26, y), 40)
        left, right = MARGIN + 56, WIDTH - MARGIN - 14
        name, colour = names[slayer], LIVERIES[slayer].colour
        left += canvas.text(name, (left, y), _SIZE, colour, align="left", width=260) + 10
        right -= canvas.text(f"+{bounty}", (right, y), _SIZE, GOLD, align="right") + 16
        said, room = with_names(deed, names), right - left
        canvas.text(said, (left, y), _SIZE, CREAM, Face.PLAIN, align="left", width=room)
        y += _PITCH
