"""The field in layers: the ground, a step's choices, the last moves and the units."""

from collections.abc import Container

from games.core.steps import Step
from games.triumph.geometry import AXIAL, Hex
from games.triumph.pieces import Mark
from games.triumph.view import RUN, UNIT, View
from renderers.kit.arrows import dart
from renderers.kit.canvas import Canvas
from renderers.kit.palette import BLOOD, CLAY, GOLD, INK, SEA, WHITE, Colour
from renderers.triumph import ground, units, words
from renderers.triumph.grid import PITCH, centre_of, outline, paint

_DARTS = {
    "move": (WHITE, INK),
    "charge": (CLAY, WHITE),
    "spell": (SEA, WHITE),
    "shot": (BLOOD, WHITE),
    "blow": (BLOOD, WHITE),
}
"""The colour of each kind of mark's dart, and of its edge."""

_WALK, _RUN = (GOLD, 5), (WHITE, 1)
"""The colour and stroke of a destination's outline. It is hollow, to leave the ground in sight."""


def draw(canvas: Canvas, view: View, step: Step | None) -> None:
    board = view.board
    offered = {c.value: c for c in step.choices if c.value in AXIAL} if step else {}
    destinations = {
        here: _RUN if choice.label.endswith(RUN) else _WALK
        for here, choice in offered.items()
        if here not in board.units
    }
    marks = [] if offered else [mark for mark in view.marks if mark.start != mark.end]
    lit = {here: colour for here, (colour, _) in destinations.items()}
    ground.draw(canvas, board, covered=board.units, lit=lit)
    for here, (colour, stroke) in destinations.items():
        outline(canvas, here, colour, stroke)
    for here, colour in _rims(view, step, offered.keys()).items():
        paint(canvas, here, colour, -7)
    # Darts pass under the units, to hide no number. A blow has no room there, and lies on top.
    for mark in marks:
        if mark.deed != "blow":
            _dart(canvas, mark, 0, PITCH // 2)
    for unit in board.units.values():
        units.token(canvas, view, unit)
    for mark in marks:
        if mark.deed == "blow":
            _dart(canvas, mark, 25, 22)
    for unit in board.units.values():
        units.face(canvas, view, unit)
    units.key(canvas, view)


def _rims(view: View, step: Step | None, offered: Container[Hex]) -> dict[Hex, Colour]:
    """Red for the enemy, unless gold for a choice or white for the unit that acts."""
    field = view.board.units
    rims = {
        here: BLOOD for here, unit in field.items() if words.side(view, unit.seat) == words.ENEMY
    }
    rims |= {here: GOLD for here in field if here in offered}
    return rims | {here: WHITE for here in field if step and here == step.chosen(UNIT)}


def _dart(canvas: Canvas, mark: Mark, after: int, before: int) -> None:
    start, end = centre_of(mark.start), centre_of(mark.end)
    colour, edge = _DARTS[mark.deed]
    dart(canvas, start, end, 10, edge, (after, before))
    dart(canvas, start, end, 7, colour, (after + 2, before + 5))
