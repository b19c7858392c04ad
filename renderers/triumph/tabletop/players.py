"""A strip for each player: side, army, Paychest and hand."""

from collections.abc import Sequence

from games.triumph.tabletop.view import PlayerView, View
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, MIST
from renderers.kit.text import Face
from renderers.triumph import paychests
from renderers.triumph.players import side_tag
from renderers.triumph.tabletop import words

PITCH = 108


def draw(canvas: Canvas, view: View, names: Sequence[str], top: int) -> None:
    for player in view.players:
        box = Box(MARGIN, top + PITCH * player.seat, WIDTH - 2 * MARGIN, PITCH - 12)
        _strip(canvas, view, player, names[player.seat], box)


def _strip(canvas: Canvas, view: View, player: PlayerView, name: str, box: Box) -> None:
    seat, upper, lower = player.seat, box.y + 28, box.y + 71
    plates.strip(canvas, box, lit=seat in view.winners or seat in view.waiting)
    emblem(canvas, seat, (box.x + 46, box.centre[1]), 76)
    left, chest = box.x + 96, box.right - 80 - paychests.WIDTH
    line = Box(left, upper - 20, chest - left, 40)
    plates.name_line(canvas, seat, name, side_tag(words.side(view, seat)), line)
    canvas.text(words.army(view, player), (left, lower), LEGIBLE, MIST, Face.PLAIN, align="left")
    if view.round:
        paychests.draw(canvas, player.paychest, chest, upper)
        plates.hand_size(canvas, player.hand_size, box.right - 14, upper)
        at = box.right - 14, lower
        canvas.text(words.turn(view, seat), at, LEGIBLE, CREAM, Face.PLAIN, align="right")
