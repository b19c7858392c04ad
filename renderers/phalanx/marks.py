"""What is drawn over the field: a move, and the choices of a step."""

from games.core.seats import Seat
from games.core.steps import Step
from games.phalanx.actions import Advance, Move, Obstruct
from games.phalanx.data import CITY_STATES, Square
from games.phalanx.geometry import PLACES, Route, routes
from games.phalanx.pieces import Field
from games.phalanx.rules.marching import ahead
from games.phalanx.state import LastMove
from renderers.kit.arrows import arrow, heading
from renderers.kit.canvas import LEGIBLE, Box, Canvas
from renderers.kit.palette import FLAME, GOLD, INK, Colour
from renderers.phalanx.field import CELL, box_of


def move(canvas: Canvas, made: LastMove, colour: Colour) -> None:
    """An arrow for each unit, a frame where it stops, and a cross where it captured."""
    match made.manoeuvre:
        case Obstruct(to, lifted):
            for square in filter(None, (lifted, to)):
                _frame(canvas, square, colour)
        case Move() | Advance():
            for route in _routes(made.seat, made.manoeuvre):
                _frame(canvas, route[-1], colour)
                _arrow(canvas, route, colour)
    for square in made.captured:
        box = box_of(square)
        corner = box.right - 16, box.y + 16
        canvas.disc(corner, 42, INK)
        canvas.disc(corner, 36, FLAME)
        canvas.text("×", (corner[0], corner[1] - 1), 44, INK)


def choices(canvas: Canvas, field: Field, step: Step) -> None:
    """Each square on offer, under the name that its button has, set low if it would hide much."""
    squares = [choice.value for choice in step.choices if choice.value in PLACES]
    card, unit = step.chosen("card"), step.chosen("unit")
    if card and unit:
        for to in squares:
            _arrow(canvas, routes(card, unit)[to], GOLD, leaving=True)
    if source := unit or step.chosen("from"):
        _frame(canvas, source, GOLD)
    if step.name == "units":
        squares = sorted({end for choice in step.choices for end in choice.value.split("-")})
    for square in squares:
        x, y = box_of(square).centre
        if not field.is_empty(square):
            _frame(canvas, square, GOLD)
        if not field.is_empty(square) or square in CITY_STATES:
            y += CELL // 2 - 19
        tag = Box(x - 27, y - 19, 54, 38)
        canvas.rounded(tag, INK, 12)
        canvas.rounded(tag.inset(2), GOLD, 10)
        canvas.text(square, tag.centre, LEGIBLE + 2, INK)


def _routes(seat: Seat, manoeuvre: Move | Advance) -> list[Route]:
    if isinstance(manoeuvre, Move):
        return [routes(manoeuvre.card, manoeuvre.unit)[manoeuvre.to]]
    return list(zip(manoeuvre.units, ahead(seat, manoeuvre.units), strict=True))


def _arrow(canvas: Canvas, route: Route, colour: Colour, *, leaving: bool = False) -> None:
    """It ends short of the last square's middle, and a unit still `leaving` stays uncovered."""
    centres = [box_of(square).centre for square in route]
    points = list(centres)
    for end, inner, gap in ((0, 1, CELL // 3 if leaving else 0), (-1, -2, CELL // 3)):
        (x, y), (dx, dy) = centres[end], heading(centres[end], centres[inner])
        points[end] = x + dx * gap, y + dy * gap
    arrow(canvas, points, 12, colour)


def _frame(canvas: Canvas, square: Square, colour: Colour) -> None:
    box = box_of(square)
    for x in (box.x, box.right - 5):
        canvas.fill(Box(x, box.y, 5, CELL), colour)
    for y in (box.y, box.bottom - 5):
        canvas.fill(Box(box.x, y, CELL, 5), colour)
