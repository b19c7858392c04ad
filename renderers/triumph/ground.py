"""The empty field: named hexes, woods, camps and the ground that the scenario is fought for."""

from collections.abc import Container, Mapping
from functools import cache

from games.triumph.geometry import AXIAL, Hex
from games.triumph.pieces import Board
from renderers.kit.canvas import LEGIBLE, Canvas
from renderers.kit.palette import EARTH, LIVERIES, MOSS, NIGHT, TABLE, Colour
from renderers.triumph import figures
from renderers.triumph.grid import AREA, centre_of, paint

_INKS = {TABLE: (112, 140, 130), EARTH: (184, 140, 100), MOSS: (128, 180, 124)}
"""For each ground, and faint, so as not to draw the eye from the units."""


def draw(canvas: Canvas, board: Board, covered: Container[Hex], lit: Mapping[Hex, Colour]) -> None:
    """A hex that is to be `covered` needs no name. One that is `lit` has it in that colour."""
    terrain = board.terrain
    prized = scoring(board)
    camps = {here: LIVERIES[seat].colour for seat, here in enumerate(terrain.camps)}
    canvas.lay(_plain(), 0)
    for here in sorted({*prized, *terrain.woods, *camps, *lit}):
        ground = MOSS if here in terrain.woods else EARTH if here in prized else TABLE
        paint(canvas, here, EARTH if here in prized else TABLE)
        if ground == MOSS:
            paint(canvas, here, MOSS, 11 if here in prized else 2)
        if here not in covered:
            ink = camps.get(here, _INKS[ground])
            _label(canvas, board, here, ink, lit.get(here, ink))


@cache
def _plain() -> Canvas:
    """Most hexes are the same in every game, and painting them is a quarter of a picture's time."""
    canvas = Canvas(AREA.bottom, NIGHT)
    for here in AXIAL:
        paint(canvas, here, TABLE)
        canvas.text(here, centre_of(here), LEGIBLE, _INKS[TABLE])
    return canvas


def scoring(board: Board) -> set[Hex]:
    return {here for objective in board.terrain.objectives for here in objective.hexes}


def _label(canvas: Canvas, board: Board, here: Hex, ink: Colour, letters: Colour) -> None:
    """A hex's name, under its landmark if it has one."""
    x, y = centre_of(here)
    if figure := _landmark(board, here):
        canvas.icon(figure, (x, y - 16), 38, ink)
        y += 16
    canvas.text(here, (x, y), LEGIBLE, letters)


def _landmark(board: Board, here: Hex) -> str | None:
    if any(here == objective.centre for objective in board.terrain.objectives):
        return figures.PRIZES[board.scenario]
    if here in board.terrain.woods:
        return figures.WOODS
    return figures.CAMP if here in board.terrain.camps else None
