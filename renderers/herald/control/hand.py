"""A faction's own treasury, or for Control a table of every faction's stores."""

from collections.abc import Sequence

from games.herald.control.view import View
from games.herald.printed.data import TALENTS, TYCHE
from renderers.herald.control import words
from renderers.herald.control.sheets import sheet
from renderers.herald.printed import goods
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, GOLD, LIVERIES, MIST, NIGHT
from renderers.renderer import Picture

_ROW = 52
_COLUMN = 64
_ICONS = {TALENTS: "two-coins", TYCHE: "rolling-dices"}


def hand(view: View, names: Sequence[str]) -> Picture:
    if not view.control:
        return sheet(view, names, str(view.seat))
    return Picture(overview(view, names).png(), words.overview(view, names))


def overview(view: View, names: Sequence[str]) -> Canvas:
    """With many commodities, a faction's emblem has to stand for its name."""
    factions, columns = view.secrets.economy.factions, [*_ICONS, *view.tracks]
    canvas = Canvas(_ROW * (len(factions) + 1) + 16, NIGHT)
    left = WIDTH - MARGIN - _COLUMN * len(columns)
    xs = {item: left + _COLUMN * place + _COLUMN // 2 for place, item in enumerate(columns)}
    for item, x in xs.items():
        if item in _ICONS:
            canvas.icon(_ICONS[item], (x, 32), 44, GOLD)
        else:
            goods.token(canvas, item, (x, 32), 48)
    room = left - MARGIN - 60
    for seat, faction in enumerate(factions):
        box = Box(MARGIN, _ROW * (seat + 1) + 10, WIDTH - 2 * MARGIN, _ROW - 4)
        _, y = box.centre
        plates.strip(canvas, box, lit=False)
        emblem(canvas, seat, (box.x + 28, y), 44)
        if room > _COLUMN:
            colour = LIVERIES[seat].colour
            canvas.text(names[seat], (box.x + 58, y), 30, colour, align="left", width=room)
        for item, x in xs.items():
            held = faction.stores[item]
            canvas.text(str(held or "·"), (x, y), LEGIBLE, CREAM if held else MIST, width=_COLUMN)
    return canvas
