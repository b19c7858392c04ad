"""The reader's hand, along the foot of a panel's board."""

from collections.abc import Sequence

from games.phalanx.data import HAND
from games.phalanx.view import View
from renderers.kit.canvas import WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import NIGHT
from renderers.phalanx import figures

_GAP = 8
_PITCH = (WIDTH - 2 * MARGIN + _GAP) // HAND
_HEIGHT = 144


def foot(view: View, names: Sequence[str]) -> Canvas:
    canvas = Canvas(_HEIGHT + _GAP, NIGHT)
    for place, card in enumerate(view.hand):
        figures.draw(canvas, card, Box(MARGIN + _PITCH * place, 0, _PITCH - _GAP, _HEIGHT))
    return canvas
