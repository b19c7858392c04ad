"""Cards as pictures of their paths, and the hand."""

from collections.abc import Sequence

from games.phalanx.components import HAND, OBSTACLE, Card
from games.phalanx.squares import path
from games.phalanx.view import View
from games.phalanx.view import hand as hand_in_words
from renderers.kit.arrows import arrow
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, card_frame, emblem, medallion
from renderers.kit.palette import CLAY, INK, MIST, NIGHT, WINE
from renderers.kit.text import Face
from renderers.renderer import Picture

_NAME = 40
_HAND_LEFT = 140
_HAND_HEIGHT = 216


def draw(canvas: Canvas, card: Card, box: Box) -> None:
    card_frame(canvas, box, WINE)
    x, _ = box.centre
    canvas.text(card, (x, box.bottom - 25), LEGIBLE, WINE)
    face = box._replace(height=box.height - _NAME + 10).inset(12)
    if card == OBSTACLE:
        medallion(canvas, "stakes-fence", face.centre, min(face.width, face.height) - 6, CLAY)
    else:
        _path(canvas, card, face)


def hand(view: View, names: Sequence[str]) -> Picture:
    canvas = Canvas(_HAND_HEIGHT, NIGHT)
    emblem(canvas, view.me, (_HAND_LEFT // 2, 84), 96)
    canvas.text("Hand", (_HAND_LEFT // 2, 160), 32, MIST, Face.PLAIN)
    pitch = (WIDTH - _HAND_LEFT) // HAND
    for place, card in enumerate(view.hand):
        box = Box(_HAND_LEFT + place * pitch, MARGIN, pitch - MARGIN, _HAND_HEIGHT - 2 * MARGIN)
        draw(canvas, card, box)
    return Picture(canvas.png(), hand_in_words(view))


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
