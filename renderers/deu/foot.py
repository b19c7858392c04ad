"""The reader's hand and what they have scouted, along the foot of a panel's board."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from games.core.words import times
from games.deu.data import CODES, UNITS, Card
from games.deu.moves.summaries import hand
from games.deu.view import View
from renderers.deu.figures import ICONS, KEY, LEGENDS, codes, ground, numbers, skills
from renderers.kit import remarks
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, GOLD, INK, MIST, NIGHT, SEA, WINE
from renderers.kit.remarks import Remark
from renderers.kit.text import Face

_MOST_FULL_ROWS = 9
_MOST_WITH_KEY = 7
_HEADER = 34
_ROW = 44
_GAP = 4
_KIND, _NUMBERS, _SPECIAL, _EVADES = 334, 392, 454, 678


def foot(view: View, names: Sequence[str]) -> Canvas:
    _, *known = hand(view).splitlines()
    said = [] if view.me.hand else [Remark("No cards in hand", MIST)]
    said += [Remark(line, CREAM if place % 2 else GOLD) for place, line in enumerate(known)]
    stacks = Counter(view.me.hand)
    rows = _full_rows if len(stacks) <= _MOST_FULL_ROWS else _half_rows
    return Canvas.stacked(rows(stacks), _key(stacks), remarks.written(said, 10))


def _key(stacks: Counter[Card]) -> Canvas:
    """A large hand leaves no room for it."""
    lines = KEY if len(stacks) <= _MOST_WITH_KEY and any(card in UNITS for card in stacks) else []
    canvas = Canvas(_HEADER * len(lines), NIGHT)
    for row, line in enumerate(lines):
        at = WIDTH // 2, 15 + _HEADER * row
        canvas.text(line, at, LEGIBLE, MIST, Face.PLAIN, width=WIDTH - MARGIN)
    return canvas


def _full_rows(stacks: Counter[Card]) -> Canvas:
    top = _HEADER if any(card in UNITS for card in stacks) else 0
    canvas = Canvas(top + _ROW * len(stacks) + _GAP, NIGHT)
    if top:
        canvas.text("Force/Damage", (_SPECIAL - 20, 14), LEGIBLE, MIST, Face.PLAIN, align="right")
        for label, x in (("Special Force", _SPECIAL), ("Evades", _EVADES)):
            canvas.text(label, (x, 14), LEGIBLE, MIST, Face.PLAIN, align="left")
    for row, (card, copies) in enumerate(stacks.items()):
        box = Box(MARGIN, top + _ROW * row, WIDTH - 2 * MARGIN, _ROW - _GAP)
        end, (_, y) = _named(canvas, card, copies, box), box.centre
        if unit := UNITS.get(card):
            canvas.text(CODES[unit.kind], (_KIND + 20, y), LEGIBLE, INK, Face.PLAIN)
            canvas.text(numbers(card), (_NUMBERS, y), LEGIBLE, INK, align="left")
            special = f"{unit.special} v {codes(unit.beats)}"
            canvas.text(special, (_SPECIAL, y), LEGIBLE, WINE, Face.PLAIN, align="left")
            canvas.text(codes(unit.evades), (_EVADES, y), LEGIBLE, SEA, Face.PLAIN, align="left")
            canvas.text(skills(unit), (box.right - 8, y), LEGIBLE, INK, Face.PLAIN, align="right")
        else:
            at = max(_KIND, end + 16), y
            canvas.text(LEGENDS[card], at, LEGIBLE, INK, Face.PLAIN, align="left")
    return canvas


def _half_rows(stacks: Counter[Card]) -> Canvas:
    """Only three or more Reserves make such a hand."""
    canvas = Canvas(_ROW * ceil(len(stacks) / 2) + _GAP, NIGHT)
    across = (WIDTH - 2 * MARGIN + _GAP) // 2
    for place, (card, copies) in enumerate(stacks.items()):
        row, column = divmod(place, 2)
        box = Box(MARGIN + across * column, _ROW * row, across - _GAP, _ROW - _GAP)
        _named(canvas, card, copies, box)
        if unit := UNITS.get(card):
            facts = f"{CODES[unit.kind]} {numbers(card)} or {unit.special}"
            at = box.right - 6, box.centre[1]
            canvas.text(facts, at, LEGIBLE, WINE, Face.PLAIN, align="right")
    return canvas


def _named(canvas: Canvas, card: Card, copies: int, box: Box) -> int:
    """A blank row with the card's figure and name. Returns where they end."""
    _, y = box.centre
    canvas.rounded(box, CREAM, 8)
    canvas.rounded(box._replace(width=44), ground(card), 8)
    canvas.icon(ICONS[card], (box.x + 22, y), 36, INK)
    left = box.x + 50
    return left + canvas.text(times(card, copies), (left, y), LEGIBLE, INK, align="left")
