"""Trade Goal cards, three to a row, each with what it needs and what is missing."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.seats import Seat
from games.herald.printed.pieces import Goal
from renderers.herald.printed import goods, marks
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, card_frame
from renderers.kit.palette import CLAY, INK, MOSS, WINE
from renderers.kit.text import Face

COLUMNS = 3

_ACROSS = (WIDTH - 2 * MARGIN + 9) // COLUMNS
_HEAD = 54
_NEED = 46
_FOOT = 52


class Demand(NamedTuple):
    good: str
    amount: int
    missing: int
    sources: tuple[Seat, ...] = ()
    """Whom to ask for what is missing."""


class GoalCard(NamedTuple):
    goal: Goal
    demands: tuple[Demand, ...]
    verdict: plates.Tag
    condition: str = ""
    """What a goal that feeds no track asks for."""


def height(cards: Sequence[GoalCard]) -> int:
    return sum(_row_height(row) + 8 for row in _rows(cards))


def draw(canvas: Canvas, cards: Sequence[GoalCard], top: int) -> None:
    for row in _rows(cards):
        for column, card in enumerate(row):
            _card(canvas, card, Box(MARGIN + _ACROSS * column, top, _ACROSS - 9, _row_height(row)))
        top += _row_height(row) + 8


def _rows(cards: Sequence[GoalCard]) -> list[Sequence[GoalCard]]:
    return [cards[first : first + COLUMNS] for first in range(0, len(cards), COLUMNS)]


def _row_height(row: Sequence[GoalCard]) -> int:
    return _HEAD + _NEED * max(1, *(len(card.demands) for card in row)) + _FOOT


def _card(canvas: Canvas, card: GoalCard, box: Box) -> None:
    card_frame(canvas, box, CLAY)
    inner = box.inset(14)
    y = box.y + 31
    canvas.text(card.goal.name, (inner.x + 2, y), 34, INK, align="left", width=inner.width - 56)
    canvas.text(marks.change(card.goal.act), (inner.right - 2, y), 34, WINE, align="right")
    line = Box(inner.x, box.y + _HEAD, inner.width, _NEED - 2)
    canvas.text(card.condition, line.centre, LEGIBLE, INK, Face.PLAIN, width=line.width)
    for place, demand in enumerate(card.demands):
        _demand(canvas, demand, line._replace(y=line.y + _NEED * place))
    plates.pill(canvas, card.verdict, Box(inner.x, inner.bottom - 36, inner.width, 36))


def _demand(canvas: Canvas, demand: Demand, line: Box) -> None:
    _, y = line.centre
    goods.token(canvas, demand.good, (line.x + line.height // 2, y), line.height)
    held = f"{demand.amount - demand.missing} of {demand.amount}"
    left = line.x + line.height + 10
    left += canvas.text(held, (left, y), 30, WINE if demand.missing else MOSS, align="left") + 8
    if demand.missing:
        marks.emblems(canvas, demand.sources, Box(left, y - 19, line.right - left, 38))
