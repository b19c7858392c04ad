"""The field: its squares, and what stands on them."""

from games.core.seats import Seat
from games.phalanx.data import CITY_STATES, FILES, FORWARD, RANKS, Square
from games.phalanx.geometry import PLACES
from games.phalanx.pieces import Field, Row
from renderers.kit.canvas import Box, Canvas
from renderers.kit.ornaments import emblem
from renderers.kit.palette import CLAY, CREAM, INK, LIVERIES, MIST, RAISED, TABLE

_SIDE = 792
CELL = _SIDE // max(len(FILES), len(RANKS))
AREA = Box(42, 92, _SIDE, _SIDE)


def box_of(square: Square) -> Box:
    file, rank = PLACES[square]
    return Box(AREA.x + file * CELL, AREA.y + (RANKS[-1] - rank) * CELL, CELL, CELL)


def draw_squares(canvas: Canvas) -> None:
    canvas.fill(AREA.inset(-3), CLAY)
    for square, place in PLACES.items():
        canvas.fill(box_of(square), TABLE if sum(place) % 2 else RAISED)
    for file in FILES:
        canvas.text(file, (box_of(f"{file}{RANKS[0]}").centre[0], AREA.bottom + 20), 32, MIST)
    for rank in RANKS:
        canvas.text(str(rank), (AREA.x - 22, box_of(f"{FILES[0]}{rank}").centre[1]), 32, MIST)
    for seat, square in enumerate(CITY_STATES):
        box = box_of(square)
        canvas.fill(box, LIVERIES[seat].colour)
        canvas.fill(box.inset(4), INK)
        canvas.icon("greek-temple", box.centre, CELL - 20, LIVERIES[seat].colour)


def draw_pieces(canvas: Canvas, field: Field) -> None:
    for square in field.obstacles:
        box = box_of(square)
        canvas.rounded(box.inset(8), CREAM, 8)
        canvas.icon("stakes-fence", box.centre, CELL - 26, INK)
    for seat, army in enumerate(field.armies):
        for row in field.phalanxes(seat):
            canvas.rounded(_around(row).inset(5), LIVERIES[seat].colour, CELL // 4)
        for square in army:
            emblem(canvas, seat, box_of(square).centre, CELL - 14)
        for row in field.phalanxes(seat):
            _shield_wall(canvas, seat, row)


def _around(row: Row) -> Box:
    return box_of(row[0])._replace(width=CELL * len(row))


def _shield_wall(canvas: Canvas, seat: Seat, row: Row) -> None:
    """Overlapping shields along the front, inside the row's own squares."""
    box, pitch = _around(row), CELL // 4
    y = box.centre[1] - FORWARD[seat] * (CELL // 2 - 12)
    for x in range(box.x + pitch // 2, box.right, pitch):
        for diameter, colour in ((26, INK), (22, CREAM), (8, INK)):
            canvas.disc((x, y), diameter, colour)
