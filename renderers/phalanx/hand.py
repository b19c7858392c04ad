"""The cards that only their holder sees."""

from collections.abc import Sequence

from games.phalanx.data import HAND
from games.phalanx.moves.summaries import hand as hand_in_words
from games.phalanx.view import View
from renderers.kit.canvas import WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import MIST, NIGHT
from renderers.kit.text import Face
from renderers.phalanx import figures
from renderers.renderer import Picture

_HAND_LEFT = 140
_HAND_HEIGHT = 216


def hand(view: View, names: Sequence[str]) -> Picture:
    canvas = Canvas(_HAND_HEIGHT, NIGHT)
    emblem(canvas, view.me, (_HAND_LEFT // 2, 84), 96)
    canvas.text("Hand", (_HAND_LEFT // 2, 160), 32, MIST, Face.PLAIN)
    pitch = (WIDTH - _HAND_LEFT) // HAND
    for place, card in enumerate(view.hand):
        box = Box(_HAND_LEFT + place * pitch, MARGIN, pitch - MARGIN, _HAND_HEIGHT - 2 * MARGIN)
        figures.draw(canvas, card, box)
    return Picture(canvas.png(), hand_in_words(view))
