"""The whole board: the field, or the armies to pick from, over the players' strips."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.core.steps import Step
from games.triumph.view import View
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CLAY, CREAM, MIST, NIGHT
from renderers.kit.text import Face
from renderers.renderer import Drawing, Picture
from renderers.triumph import armies, field, figures, players, words
from renderers.triumph.grid import AREA

_STAKES_HEIGHT = 38


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    return _drawing(view, names, step).picture()


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    return _drawing(view, names, step)


def _drawing(view: View, names: Sequence[str], step: Step | None) -> Drawing:
    top = 6 + (AREA.bottom if view.round else AREA.y + armies.READY_HEIGHT)
    bottom = top + players.PITCH * len(view.players)
    canvas = Canvas(bottom + _STAKES_HEIGHT, NIGHT)
    plates.heading(canvas, words.title(view), words.rounds(view))
    if view.round:
        field.draw(canvas, view, step)
    else:
        armies.ready(canvas, AREA.y)
    players.draw(canvas, view, names, top)
    _stakes(canvas, view, bottom + 16)
    return Drawing(canvas, with_names(words.position(view), names))


def _stakes(canvas: Canvas, view: View, y: int) -> None:
    """The scenario, and an emblem for each of its objectives that is held."""
    scenario = view.board.scenario
    canvas.icon(figures.PRIZES[scenario], (MARGIN + 26, y), 34, CLAY)
    canvas.text(scenario.full_name, (MARGIN + 56, y), LEGIBLE, CREAM, Face.PLAIN, align="left")
    if view.round:
        holders, right = words.holders(view), WIDTH - MARGIN
        for seat in reversed(holders):
            emblem(canvas, seat, (right - 19, y), 38)
            right -= 42
        note = "Held by" if holders else "Held by nobody"
        canvas.text(note, (right - 4, y), LEGIBLE, MIST, Face.PLAIN, align="right")
