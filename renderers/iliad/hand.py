"""The cards that only their holder sees."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from games.core.words import counted
from games.iliad.data import Card
from games.iliad.moves.summaries import hand as hand_in_words
from games.iliad.view import View
from renderers.iliad import figures, tiles
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, card_frame, copies_badge, medallion
from renderers.kit.palette import CLAY, INK, MIST, NIGHT, WINE
from renderers.kit.text import Face
from renderers.renderer import Picture

_ACROSS = 6
_CARD_WIDTH = 152
_CARD_HEIGHT = 184
_GAP = 12
_HORSES_LEFT = 130
_HORSE_HEIGHT = 76


def hand(view: View, names: Sequence[str]) -> Picture:
    stacks = list(Counter(view.hand).items())
    rows = ceil(len(stacks) / _ACROSS)
    loaded = [tiles.of_piece(horse) for horse in view.me.army.horses if horse.troops]
    horses = tiles.flow(loaded, WIDTH - MARGIN - _HORSES_LEFT, _HORSE_HEIGHT)
    bottom = plates.TITLE_HEIGHT + rows * (_CARD_HEIGHT + _GAP)
    canvas = Canvas(bottom + (tiles.depth(horses) + MARGIN if horses else 2), NIGHT)
    held = f"{counted(len(view.hand), 'card') if view.hand else 'No cards'} in hand"
    plates.title(canvas, view.me.seat, names[view.me.seat], held)
    for row in range(rows):
        cards = stacks[ceil(len(stacks) * row / rows) : ceil(len(stacks) * (row + 1) / rows)]
        left = (WIDTH + _GAP - len(cards) * (_CARD_WIDTH + _GAP)) // 2
        top = plates.TITLE_HEIGHT + row * (_CARD_HEIGHT + _GAP)
        for place, (card, copies) in enumerate(cards):
            box = Box(left + place * (_CARD_WIDTH + _GAP), top, _CARD_WIDTH, _CARD_HEIGHT)
            _card(canvas, card, copies, box)
    if horses:
        label = MARGIN, bottom + _HORSE_HEIGHT // 2
        canvas.text("Hidden", label, 30, MIST, Face.PLAIN, align="left")
        tiles.draw(canvas, horses, _HORSES_LEFT, bottom)
    return Picture(canvas.png(), hand_in_words(view))


def _card(canvas: Canvas, card: Card, copies: int, box: Box) -> None:
    figure = figures.of_card(card)
    card_frame(canvas, box, WINE)
    x, _ = box.centre
    medallion(canvas, figure.icon, (x, box.y + 88), 104, CLAY)
    canvas.text(figure.number, (box.x + 25, box.y + 30), 42, INK)
    canvas.text(figures.short_name(card), (x, box.bottom - 27), LEGIBLE, WINE)
    copies_badge(canvas, copies, (box.right - 23, box.y + 21))
