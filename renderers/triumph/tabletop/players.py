"""A strip for each player: side, army, Paychest and hand."""

from collections.abc import Sequence

from games.core.words import signed
from games.triumph.tabletop.view import PlayerView, View
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, GOLD, MIST
from renderers.kit.text import Face
from renderers.triumph import paychests
from renderers.triumph.players import side_tag
from renderers.triumph.tabletop import words

PITCH = 108

_NUMBER = 156
_TOKENS = 224


def draw(canvas: Canvas, view: View, names: Sequence[str], top: int) -> None:
    for player in view.players:
        box = Box(MARGIN, top + PITCH * player.seat, WIDTH - 2 * MARGIN, PITCH - 12)
        _strip(canvas, view, player, names[player.seat], box)


def _strip(canvas: Canvas, view: View, player: PlayerView, name: str, box: Box) -> None:
    seat, upper, lower = player.seat, box.y + 28, box.y + 71
    plates.strip(canvas, box, lit=seat in view.winners or seat in view.waiting)
    emblem(canvas, seat, (box.x + 46, box.centre[1]), 76)
    left, number = box.x + 96, box.right - 14 - _NUMBER
    tokens = number - _TOKENS
    line = Box(left, upper - 20, tokens - 8 - left, 40)
    plates.name_line(canvas, seat, name, side_tag(words.side(view, seat)), line)
    canvas.text(words.army(view, player), (left, lower), LEGIBLE, MIST, Face.PLAIN, align="left")
    if view.round:
        at = box.right - 14, box.centre[1]
        canvas.text(signed(player.paychest), at, 64, GOLD, align="right", width=_NUMBER)
        paychests.tokens(canvas, player.spendable, tokens, upper)
        if player.paychest < 0:
            canvas.text("owes the bank", (tokens, upper), LEGIBLE, CREAM, Face.PLAIN, align="left")
        right = number - 14
        at = right - plates.hand_size(canvas, player.hand_size, right, lower) - 12, lower
        canvas.text(words.turn(view, seat), at, LEGIBLE, CREAM, Face.PLAIN, align="right")
