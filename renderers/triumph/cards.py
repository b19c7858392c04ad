"""Treachery cards from any deck, each as wide as the picture. They need no field."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.core.seats import Seat, with_names
from games.core.words import counted
from games.triumph.printed.pieces import Held
from games.triumph.words import held_as
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, TALLEST, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, copies_badge, medallion
from renderers.kit.palette import CLAY, CREAM, INK, MIST, NIGHT, SEA, WINE
from renderers.kit.text import Face, measure, wrapped

_LEFT = MARGIN + 88
_RIGHT = WIDTH - MARGIN - 10
_LINE = 34
_HEAD = 55
_TAG = 42
_GAP = 7


class CardText(NamedTuple):
    """What is printed on a card."""

    name: str
    when: str
    effect: str
    icon: str = "drama-masks"
    answers: bool = False


def hand(cards: Sequence[tuple[CardText, Held]], seat: Seat, names: Sequence[str]) -> bytes:
    canvas = _column([(card, _orders(held, names)) for card, held in cards])
    plates.title(canvas, seat, names[seat], f"{counted(len(cards), 'card')} in hand")
    return canvas.png()


def deck(texts: Sequence[CardText], note: str) -> bytes:
    canvas = _column([(card, plates.Tag("")) for card in texts])
    plates.heading(canvas, "Treachery", note)
    return canvas.png()


def _orders(held: Held, names: Sequence[str]) -> plates.Tag:
    orders = with_names(held_as(held), names)
    return plates.Tag(orders[:1].upper() + orders[1:], WINE if held.armed else SEA, CREAM)


def _column(cards: Sequence[tuple[CardText, plates.Tag]]) -> Canvas:
    """One under another, with equal cards stacked and room for a title above."""
    stacks = Counter(cards)
    top = plates.TITLE_HEIGHT
    most = max(((TALLEST - top - _GAP) // max(len(stacks), 1) - _GAP - _HEAD) // _LINE, 0)
    texts = [_lines(card, most) for card, _ in stacks]
    heights = [
        _HEAD + _LINE * len(lines) + (_TAG if tag.text else 0)
        for (_, tag), lines in zip(stacks, texts, strict=True)
    ]
    canvas = Canvas(top + sum(heights) + _GAP * (len(stacks) + 1), NIGHT)
    for (card, tag), lines, height in zip(stacks, texts, heights, strict=True):
        _card(canvas, card, lines, tag, Box(MARGIN, top, WIDTH - 2 * MARGIN, height))
        copies_badge(canvas, stacks[card, tag], (MARGIN + 22, top + 24))
        top += height + _GAP
    return canvas


def _lines(card: CardText, most: int) -> Sequence[str]:
    """The last line that there is room for takes the rest, and is cut short when it is drawn."""
    lines = wrapped(card.effect, Face.PLAIN, LEGIBLE, _RIGHT - _LEFT)
    return [*lines[: most - 1], " ".join(lines[most - 1 :])][:most] if len(lines) > most else lines


def _card(canvas: Canvas, card: CardText, lines: Sequence[str], tag: plates.Tag, box: Box) -> None:
    canvas.rounded(box, CREAM, 12)
    medallion(canvas, card.icon, (box.x + 44, box.y + 44), 74, MIST if card.answers else CLAY)
    y = box.y + 26
    left = _LEFT + canvas.text(card.name, (_LEFT, y), 32, INK, align="left", width=400) + 16
    canvas.text(card.when, (left, y), LEGIBLE, WINE, Face.PLAIN, align="left", width=_RIGHT - left)
    for row, line in enumerate(lines):
        at = _LEFT, y + 38 + _LINE * row
        canvas.text(line, at, LEGIBLE, INK, Face.PLAIN, align="left", width=_RIGHT - _LEFT)
    if tag.text:
        width = min(measure(tag.text, Face.BOLD, LEGIBLE) + 28, _RIGHT - _LEFT)
        plates.pill(canvas, tag, Box(_LEFT, box.bottom - _TAG - 4, width, 38))
