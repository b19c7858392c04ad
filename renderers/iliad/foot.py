"""The reader's hand, along the foot of a panel's board."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from games.core.words import tallied
from games.iliad.data import Card
from games.iliad.view import View
from renderers.iliad import figures
from renderers.kit import remarks
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import INK, MIST, NIGHT
from renderers.kit.remarks import Remark

_COLUMNS = 4
_GAP = 6
_ACROSS = (WIDTH - 2 * MARGIN + _GAP) // _COLUMNS
_DOWN = 58


def foot(view: View, names: Sequence[str]) -> Canvas:
    stacks = Counter(view.hand)
    canvas = Canvas(_DOWN * ceil(len(stacks) / _COLUMNS), NIGHT)
    for place, (card, copies) in enumerate(stacks.items()):
        row, column = divmod(place, _COLUMNS)
        box = Box(MARGIN + _ACROSS * column, _DOWN * row, _ACROSS - _GAP, _DOWN - _GAP)
        _card(canvas, card, copies, box)
    said = [] if stacks else [Remark("No cards in hand", MIST)]
    loaded = (horse for horse in view.me.army.horses if horse.troops)
    said += [Remark(f"In a Horse: {tallied(horse.troops)}") for horse in loaded]
    return Canvas.stacked(canvas, remarks.written(said, 4))


def _card(canvas: Canvas, card: Card, copies: int, box: Box) -> None:
    figure, (_, y) = figures.of_card(card), box.centre
    canvas.rounded(box, figure.ground, 10)
    canvas.icon(figure.icon, (box.x + 25, y), 42, INK)
    name = f"{figures.short_name(card)} {figure.number}".strip()
    canvas.text(name, (box.x + 49, y), LEGIBLE, INK, align="left")
    if copies > 1:
        canvas.text(f"×{copies}", (box.right - 5, y), LEGIBLE, INK, align="right")
