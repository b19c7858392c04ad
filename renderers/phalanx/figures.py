"""What is painted on each card: its path, or an obstacle."""

from games.phalanx.data import OBSTACLE, Card
from games.phalanx.geometry import path
from renderers.kit.arrows import arrow
from renderers.kit.canvas import LEGIBLE, Box, Canvas
from renderers.kit.ornaments import card_frame, medallion
from renderers.kit.palette import CLAY, INK, WINE

_NAME = 40


def draw(canvas: Canvas, card: Card, box: Box) -> None:
    card_frame(canvas, box, WINE)
    x, _ = box.centre
    canvas.text(card, (x, box.bottom - 25), LEGIBLE, WINE)
    face = box._replace(height=box.height - _NAME + 10).inset(12)
    if card == OBSTACLE:
        medallion(canvas, "stakes-fence", face.centre, min(face.width, face.height) - 6, CLAY)
    else:
        _path(canvas, card, face)


def _path(canvas: Canvas, card: Card, face: Box) -> None:
    """One tile for each square, from a dot on the unit's own."""
    steps = path(card)
    xs, ys = [x for x, _ in steps], [y for _, y in steps]
    size = face.height // max(3, max(ys) - min(ys) + 1)
    left = face.centre[0] - (min(xs) + max(xs) + 1) * size // 2
    top = face.centre[1] + (min(ys) + max(ys) - 1) * size // 2
    tiles = [Box(left + x * size, top - y * size, size, size) for x, y in steps]
    for tile in tiles:
        canvas.fill(tile.inset(2), CLAY)
    *bends, (x, y) = [tile.centre for tile in tiles]
    tip = x + (x - bends[-1][0]) // 3, y + (y - bends[-1][1]) // 3
    arrow(canvas, [*bends, tip], size // 8 * 2, INK)
    canvas.disc(bends[0], size * 2 // 3, INK)
