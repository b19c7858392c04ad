"""A strip for each player, with the tricks that they have won and their card in this one."""

from collections.abc import Sequence

from games.core.steps import Step
from games.core.words import counted
from games.tricks.moves.summaries import headline
from games.tricks.view import View
from renderers.kit import plates
from renderers.kit.canvas import TALLEST, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, NIGHT
from renderers.renderer import Drawing, Picture

_PITCH = 100


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    return panel_board(view, names, step, TALLEST).picture()


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    canvas = Canvas(plates.HEADING_HEIGHT + _PITCH * len(view.won) + MARGIN, NIGHT)
    plates.heading(canvas, "Tricks", headline(view))
    played = {turn.seat: str(turn.card or "Passed") for turn in view.trick}
    lines = [f"{headline(view)}."]
    for seat, won in enumerate(view.won):
        box = Box(MARGIN, plates.HEADING_HEIGHT + 12 + _PITCH * seat, WIDTH - 2 * MARGIN, 84)
        _, y = box.centre
        tricks, card = counted(won, "trick"), played.get(seat, "")
        plates.strip(canvas, box, lit=seat in view.waiting)
        emblem(canvas, seat, (box.x + 46, y), 60)
        name = Box(box.x + 92, box.y, 600, box.height)
        plates.name_line(canvas, seat, names[seat], plates.Tag(tricks), name)
        canvas.text(card, (box.right - 20, y), 44, CREAM, align="right")
        lines.append(f"{names[seat]}: {tricks}. {card}".strip())
    return Drawing(canvas, "\n".join(lines))
