"""A faction's stores: a line of Talents, Tyche, Heroes and works, over its trade tokens."""

from collections.abc import Mapping, Sequence
from math import ceil

from games.herald.printed.data import COLOSSUS, HEROES, MEGAPROJECT, TALENTS, TYCHE, WORKS
from games.herald.printed.words import amounts
from renderers.herald.printed import goods
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, GOLD, MIST, RAISED, TABLE
from renderers.kit.text import Face

_ICONS = {
    TALENTS: "two-coins",
    TYCHE: "rolling-dices",
    HEROES: "spartan-helmet",
    COLOSSUS: "rock-golem",
    MEGAPROJECT: "lighthouse",
}
_TOP_LINE = 84
_COLUMNS = 8
_ACROSS = (WIDTH - 2 * MARGIN + 6) // _COLUMNS
_DOWN = 100


def height(commodities: int) -> int:
    return _TOP_LINE + _DOWN * ceil(commodities / _COLUMNS)


def draw(canvas: Canvas, stores: Mapping[str, int], commodities: Sequence[str], top: int) -> None:
    _top_line(canvas, stores, Box(MARGIN, top, WIDTH - 2 * MARGIN, _TOP_LINE - 8))
    for place, good in enumerate(commodities):
        row, column = divmod(place, _COLUMNS)
        box = Box(MARGIN + _ACROSS * column, top + _TOP_LINE + _DOWN * row, _ACROSS - 6, _DOWN - 8)
        held, y = stores[good], box.y + 30
        canvas.rounded(box, RAISED if held else TABLE, 12)
        goods.token(canvas, good, (box.x + 30, y), 48)
        canvas.text(str(held), (box.right - 31, y), 40, CREAM if held else MIST, width=56)
        at = box.centre[0], box.y + 73
        canvas.text(good, at, LEGIBLE, MIST, Face.PLAIN, width=box.width - 6)


def _top_line(canvas: Canvas, stores: Mapping[str, int], box: Box) -> None:
    """Works show only while one is waiting to be placed."""
    canvas.rounded(box, TABLE, 14)
    shown = [name for name in _ICONS if stores[name] or name not in WORKS]
    left = box.x + 10
    for name in shown:
        count, noun = amounts({name: stores[name]}).split()
        canvas.icon(_ICONS[name], (left + 26, box.centre[1]), 52, GOLD)
        canvas.text(count, (left + 60, box.y + 21), 36, CREAM, align="left")
        at = left + 60, box.y + 55
        left += canvas.text(noun, at, LEGIBLE, MIST, Face.PLAIN, align="left") + 80
