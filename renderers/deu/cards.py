"""Cards laid out in rows: whole while they fit, and otherwise as a small tile each."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from games.core.seats import Seat
from games.deu.data import CODES, UNITS, Card
from renderers.deu.figures import ICONS, KEY, LEGENDS, codes, family, ground, numbers, skills
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, copies_badge, medallion
from renderers.kit.palette import CREAM, INK, MIST, NIGHT, SEA, WINE
from renderers.kit.text import Face, wrapped

_MOST_WHOLE = 10
_CARD = Box(0, 0, 192, 330)
_TILE = Box(0, 0, 324, 78)
_GAP = 6
_LINE = 31


def spread(cards: Sequence[Card], seat: Seat, name: str, note: str) -> bytes:
    stacks = list(Counter(cards).items())
    shape, paint = (_CARD, _card) if len(stacks) <= _MOST_WHOLE else (_TILE, _tile)
    across = WIDTH // (shape.width + _GAP)
    bottom = plates.TITLE_HEIGHT + ceil(len(stacks) / across) * (shape.height + _GAP)
    key = KEY if cards else []
    canvas = Canvas(bottom + 36 * len(key) + _GAP, NIGHT)
    plates.title(canvas, seat, name, note)
    left = (WIDTH + _GAP - min(across, len(stacks)) * (shape.width + _GAP)) // 2
    for place, (card, copies) in enumerate(stacks):
        row, column = divmod(place, across)
        x, y = left + column * (shape.width + _GAP), row * (shape.height + _GAP)
        paint(canvas, card, copies, shape._replace(x=x, y=plates.TITLE_HEIGHT + y))
    for row, line in enumerate(key):
        at = WIDTH // 2, bottom + 18 + 36 * row
        canvas.text(line, at, LEGIBLE, MIST, Face.PLAIN, width=WIDTH - MARGIN)
    return canvas.png()


def _card(canvas: Canvas, card: Card, copies: int, box: Box) -> None:
    x, _ = box.centre
    canvas.rounded(box, CREAM, 12)
    canvas.rounded(box._replace(height=96), ground(card), 12)
    canvas.fill(Box(box.x, box.y + 84, box.width, 12), ground(card))
    if unit := UNITS.get(card):
        canvas.icon(ICONS[card], (box.right - 52, box.y + 48), 84, INK)
        canvas.text(numbers(card), (box.x + 47, box.y + 32), 46, INK)
        canvas.text(CODES[unit.kind], (box.x + 47, box.y + 74), LEGIBLE, INK)
        lines = [
            (f"{unit.special} against", WINE, Face.BOLD),
            (codes(unit.beats), WINE, Face.PLAIN),
        ]
        if unit.evades:
            lines += [("Evades", SEA, Face.BOLD), (codes(unit.evades), SEA, Face.PLAIN)]
        canvas.text(skills(unit), (x, box.bottom - 20), LEGIBLE, INK, Face.PLAIN)
    else:
        canvas.icon(ICONS[card], (x, box.y + 48), 84, INK)
        legend = wrapped(LEGENDS[card], Face.PLAIN, LEGIBLE, box.width - 10)
        lines = [(line, INK, Face.PLAIN) for line in legend]
        canvas.text(family(card), (x, box.bottom - 20), LEGIBLE, WINE, Face.PLAIN)
    title = wrapped(card, Face.BOLD, LEGIBLE, box.width - 10)
    for row, line in enumerate(title):
        canvas.text(line, (x, box.y + 147 + _LINE * row - 16 * len(title)), LEGIBLE, INK)
    for row, (line, colour, face) in enumerate(lines):
        canvas.text(line, (x, box.y + 182 + _LINE * row), LEGIBLE, colour, face)
    copies_badge(canvas, copies, (box.right - 24, box.y + (88 if len(title) == 1 else 74)))


def _tile(canvas: Canvas, card: Card, copies: int, box: Box) -> None:
    canvas.rounded(box, CREAM, 10)
    medallion(canvas, ICONS[card], (box.x + 32, box.centre[1]), 56, ground(card))
    left, unit = box.x + 66, UNITS.get(card)
    name = card.removesuffix(" Terrain")
    facts = "Terrain" if name != card else family(card)
    if unit:
        facts = f"{CODES[unit.kind]} {numbers(card)} or {unit.special}"
    canvas.text(name, (left, box.y + 22), LEGIBLE, INK, align="left")
    canvas.text(facts, (left, box.y + 56), LEGIBLE, WINE, Face.PLAIN, align="left")
    if copies > 1:
        canvas.text(f"×{copies}", (box.right - 8, box.y + 56), 32, INK, align="right")
