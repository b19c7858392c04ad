"""Special Action cards in hand, a row for each."""

from collections import Counter
from collections.abc import Collection

from games.core.words import times
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.words import card_text
from renderers.herald.printed.notes import LINE
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, GOLD, SEA, TABLE
from renderers.kit.text import Face, wrapped

_NAME = 250
_TEXT = WIDTH - 2 * MARGIN - _NAME - 20


def height(cards: Counter[Card]) -> int:
    return sum(_height(card) + 6 for card in cards)


def draw(canvas: Canvas, cards: Counter[Card], favours: Collection[Card], top: int) -> None:
    """Divine Favours, which alone can be traded, are blue."""
    for card, copies in cards.items():
        box = Box(MARGIN, top, WIDTH - 2 * MARGIN, _height(card))
        canvas.rounded(box, SEA if card in favours else TABLE, 12)
        y = top + 22
        name = times(card.name, copies)
        canvas.text(name, (box.x + 12, y), 32, GOLD, align="left", width=_NAME - 20)
        for row, line in enumerate(_effect(card)):
            at = box.x + _NAME, y + LINE * row
            canvas.text(line, at, LEGIBLE, CREAM, Face.PLAIN, align="left", width=_TEXT)
        top = box.bottom + 6


def _effect(card: Card) -> tuple[str, ...]:
    roll = "" if card.roll is Roll.AUTOMATIC else f"{card.roll.capitalize()} roll. "
    return wrapped(roll + card_text(card), Face.PLAIN, LEGIBLE, _TEXT)


def _height(card: Card) -> int:
    return LINE * len(_effect(card)) + 10
