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
_RIM = 8
"""How far a unit's rim reaches above the field."""


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    top = _under_field(view)
    bottom = top + players.PITCH * len(view.players)
    canvas = Canvas(bottom + _STAKES_HEIGHT, NIGHT)
    _field(canvas, view, step)
    plates.heading(canvas, words.title(view), words.rounds(view))
    players.draw(canvas, view, names, top)
    _stakes(canvas, view, bottom + 16)
    return Picture(canvas.png(), with_names(words.position(view), names))


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    """The heading and the stakes share a line, which takes the place of the full heading."""
    heading, cells = _slim_heading(view), players.slim(view, names)
    top, spare = _under_field(view) - 4, AREA.y - _RIM - heading.height
    canvas = Canvas(top + cells.height, NIGHT)
    _field(canvas, view, step)
    canvas.lay(heading, spare)
    canvas.lay(cells, top)
    canvas.cut_top(spare)
    return Drawing(canvas, with_names(words.position(view), names))


def _under_field(view: View) -> int:
    return 6 + (AREA.bottom if view.round else AREA.y + armies.READY_HEIGHT)


def _field(canvas: Canvas, view: View, step: Step | None) -> None:
    if view.round:
        field.draw(canvas, view, step)
    else:
        armies.ready(canvas, AREA.y)


def _slim_heading(view: View) -> Canvas:
    canvas, y = Canvas(_STAKES_HEIGHT + 4, NIGHT), 23
    title = f"{words.title(view).removesuffix(' phase')} · {words.rounds(view)}"
    left = MARGIN + canvas.text(title, (MARGIN, y), LEGIBLE, CREAM, align="left") + 20
    right = _holders(canvas, view, y) - 4
    name = view.board.scenario.full_name
    canvas.text(name, (right, y), LEGIBLE, MIST, Face.PLAIN, align="right", width=right - left)
    return canvas


def _stakes(canvas: Canvas, view: View, y: int) -> None:
    """The scenario, and an emblem for each of its objectives that is held."""
    scenario = view.board.scenario
    canvas.icon(figures.PRIZES[scenario], (MARGIN + 26, y), 34, CLAY)
    canvas.text(scenario.full_name, (MARGIN + 56, y), LEGIBLE, CREAM, Face.PLAIN, align="left")
    if view.round:
        right = _holders(canvas, view, y)
        note = "Held by" if words.holders(view) else "Held by nobody"
        canvas.text(note, (right - 4, y), LEGIBLE, MIST, Face.PLAIN, align="right")


def _holders(canvas: Canvas, view: View, y: int) -> int:
    """From the right edge. Returns where they begin."""
    right = WIDTH - MARGIN
    for seat in reversed(words.holders(view)):
        emblem(canvas, seat, (right - 19, y), 38)
        right -= 42
    return right
