"""Units on the field, and the key to their figures in its corners."""

from games.triumph.data import Kind
from games.triumph.geometry import Hex
from games.triumph.pieces import Board, Unit
from games.triumph.view import View
from renderers.kit.canvas import LEGIBLE, Canvas, Point
from renderers.kit.ornaments import MARGIN, medallion
from renderers.kit.palette import CLAY, CREAM, EARTH, INK, LIVERIES, MIST, MOSS, WHITE
from renderers.kit.text import Face
from renderers.triumph import figures, ground, words
from renderers.triumph.grid import AREA, PITCH, centre_of, paint

_KEY_LINE = 38


def token(canvas: Canvas, view: View, unit: Unit) -> None:
    """The two sides of this phase fill their hexes, and neutral units are round."""
    livery, (x, y) = LIVERIES[unit.seat], centre_of(unit.hex)
    if words.side(view, unit.seat) == words.NEUTRAL:
        canvas.disc((x, y), PITCH + 2, INK)
        canvas.disc((x, y), PITCH - 2, livery.colour)
    else:
        paint(canvas, unit.hex, INK, 0)
        paint(canvas, unit.hex, livery.colour, 3)


def face(canvas: Canvas, view: View, unit: Unit) -> None:
    """Its kind, owner and strength, and badges for the ground that it hides and a Ward."""
    x, y = centre_of(unit.hex)
    canvas.icon(figures.UNITS[unit.kind], (x, y - 14), 40, INK)
    canvas.icon(LIVERIES[unit.seat].emblem, (x - 16, y + 16), 23, INK)
    canvas.text(str(unit.strength), (x + 11, y + 17), LEGIBLE, INK)
    _badge(canvas, view.board, unit.hex, (x - 30, y - 15))
    if unit.warded:
        medallion(canvas, figures.WARD, (x + 31, y - 15), 28, WHITE)


def _badge(canvas: Canvas, board: Board, here: Hex, centre: Point) -> None:
    """Green for woods and brown for scoring ground. Woods that score are green in a brown ring."""
    wooded, scores = here in board.terrain.woods, here in ground.scoring(board)
    if wooded or scores:
        canvas.disc(centre, 32, CLAY if scores else MOSS)
        canvas.disc(centre, 26, MOSS if wooded else EARTH)
        canvas.icon(figures.WOODS if wooded else figures.PRIZES[board.scenario], centre, 22, CREAM)


def key(canvas: Canvas, view: View) -> None:
    present = {unit.kind for unit in view.board.units.values()}
    for place, kind in enumerate(kind for kind in Kind if kind in present):
        row, corner = divmod(place, 4)
        lower, right = divmod(corner, 2)
        depth = 22 + _KEY_LINE * row
        y = AREA.bottom - depth if lower else AREA.y + depth
        edge, inward = (AREA.right - MARGIN, -1) if right else (MARGIN, 1)
        canvas.icon(figures.UNITS[kind], (edge + 17 * inward, y), 34, MIST)
        at = edge + 42 * inward, y
        canvas.text(kind, at, LEGIBLE, MIST, Face.PLAIN, align="right" if right else "left")
