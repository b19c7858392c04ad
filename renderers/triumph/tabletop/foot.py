"""The reader's cards, along the foot of a panel's board."""

from collections import Counter
from collections.abc import Sequence

from games.core.words import times
from games.triumph.tabletop.view import View
from renderers.kit import remarks
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, INK, MIST, NIGHT, WINE
from renderers.kit.remarks import Remark
from renderers.kit.text import Face
from renderers.triumph.tabletop.figures import card_text

_ROW = 48
_GAP = 6


def foot(view: View, names: Sequence[str]) -> Canvas:
    """A table's own deck has no short wording, so a card says only when it is played."""
    stacks = Counter(view.cards)
    if not stacks:
        return remarks.written([Remark("No cards in hand", MIST)], 1)
    canvas = Canvas(_ROW * len(stacks) + 2, NIGHT)
    for row, (key, copies) in enumerate(stacks.items()):
        card = card_text(view, view.deck[key])
        box = Box(MARGIN, _ROW * row, WIDTH - 2 * MARGIN, _ROW - _GAP)
        left, (_, y) = box.x + 50, box.centre
        canvas.rounded(box, CREAM, 8)
        canvas.icon(card.icon, (box.x + 25, y), 36, INK)
        name = times(card.name, copies)
        left += canvas.text(name, (left, y), LEGIBLE, INK, align="left", width=700) + 16
        room = box.right - 8 - left
        canvas.text(card.when, (left, y), LEGIBLE, WINE, Face.PLAIN, align="left", width=room)
    return canvas
