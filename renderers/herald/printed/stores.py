"""A faction's stores: a line of Talents, Tyche, Heroes and works, over its trade tokens."""

from collections.abc import Mapping, Sequence
from math import ceil

from games.herald.printed.data import COLOSSUS, HEROES, MEGAPROJECT, TALENTS, TYCHE, WORKS
from games.herald.printed.words import amounts
from renderers.herald.printed import goods
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, GOLD, MIST, NIGHT, RAISED, TABLE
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
_SLIM = 50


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


def slim(stores: Mapping[str, int], commodities: Sequence[str]) -> Canvas:
    """Without the commodities' names, for use under tracks that give them."""
    canvas = Canvas(_SLIM * (1 + ceil(len(commodities) / _COLUMNS)), NIGHT)
    y = _SLIM // 2 - 4
    left = MARGIN + canvas.text("Yours", (MARGIN, y), 30, MIST, Face.TITLE, align="left") + 20
    shown = _shown(stores)
    for name in shown:
        canvas.icon(_ICONS[name], (left + 18, y), 36, GOLD)
        # With both works waiting, the line has no room for their long names.
        bare = name in WORKS and len(shown) == len(_ICONS)
        count = str(stores[name]) if bare else amounts({name: stores[name]})
        left += canvas.text(count, (left + 40, y), LEGIBLE, CREAM, align="left") + 54
    for place, good in enumerate(commodities):
        row, column = divmod(place, _COLUMNS)
        box = Box(MARGIN + _ACROSS * column, _SLIM * (row + 1) - 4, _ACROSS - 6, _SLIM - 2)
        held, (_, y) = stores[good], box.centre
        canvas.rounded(box, RAISED if held else TABLE, 10)
        goods.token(canvas, good, (box.x + 24, y), 42)
        canvas.text(str(held), (box.right - 35, y), 36, CREAM if held else MIST, width=64)
    return canvas


def _shown(stores: Mapping[str, int]) -> list[str]:
    """Works show only while one is waiting to be placed."""
    return [name for name in _ICONS if stores[name] or name not in WORKS]


def _top_line(canvas: Canvas, stores: Mapping[str, int], box: Box) -> None:
    canvas.rounded(box, TABLE, 14)
    left = box.x + 10
    for name in _shown(stores):
        count, noun = amounts({name: stores[name]}).split()
        canvas.icon(_ICONS[name], (left + 26, box.centre[1]), 52, GOLD)
        canvas.text(count, (left + 60, box.y + 21), 36, CREAM, align="left")
        at = left + 60, box.y + 55
        left += canvas.text(noun, at, LEGIBLE, MIST, Face.PLAIN, align="left") + 80
