"""All that a faction holds, in little height: its stores, a line for each goal, and remarks."""

from collections.abc import Mapping, Sequence

from games.core.words import tallied
from renderers.herald.printed import goods, marks, stores
from renderers.herald.printed.goals import GoalCard
from renderers.kit import plates, remarks
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, INK, MOSS, NIGHT, WINE
from renderers.kit.remarks import Remark
from renderers.kit.text import Face

_TALLEST = 660
"""What the board of eight factions leaves."""
_GOALS_DRAWN = 7
_MOST_NEEDS = 3
_ROW = 48
_NAME = 226
_VERDICT = 250


def drawn(
    held: Mapping[str, int],
    commodities: Sequence[str],
    goals: Sequence[GoalCard],
    said: Sequence[Remark],
) -> Canvas:
    shown, more = goals[:_GOALS_DRAWN], goals[_GOALS_DRAWN:]
    canvas = Canvas(_ROW * len(shown) + 2, NIGHT)
    for row, card in enumerate(shown):
        _goal(canvas, card, Box(MARGIN, _ROW * row, WIDTH - 2 * MARGIN, _ROW - 4))
    rest = listing("More goals", [f"{each.goal.name} ({each.verdict.text})" for each in more])
    counts = stores.slim(held, commodities)
    lines = (_TALLEST - counts.height - canvas.height) // remarks.LINE
    return Canvas.stacked(counts, canvas, remarks.written([*said, *rest], lines))


def listing(label: str, names: Sequence[str]) -> list[Remark]:
    return [Remark(f"{label}: {tallied(names)}.")] if names else []


def _goal(canvas: Canvas, card: GoalCard, box: Box) -> None:
    _, y = box.centre
    canvas.rounded(box, CREAM, 10)
    canvas.text(marks.change(card.goal.act), (box.x + 26, y), LEGIBLE, WINE)
    canvas.text(card.goal.name, (box.x + 52, y), 30, INK, align="left", width=_NAME - 58)
    left, room = box.x + _NAME, box.width - _NAME - _VERDICT - 8
    canvas.text(card.condition, (left, y), LEGIBLE, INK, Face.PLAIN, align="left", width=room)
    pitch = room // _MOST_NEEDS
    for good, amount, missing, _ in card.demands:
        goods.token(canvas, good, (left + 19, y), 38)
        held = f"{amount - missing} of {amount}"
        ink = WINE if missing else MOSS
        canvas.text(held, (left + 43, y), LEGIBLE, ink, align="left", width=pitch - 44)
        left += pitch
    plates.pill(canvas, card.verdict, Box(box.right - _VERDICT - 4, y - 18, _VERDICT, 36))
