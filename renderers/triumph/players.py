"""A strip for each player: side, turn card, Paychest and hand."""

from collections.abc import Sequence

from games.triumph.data import ARMIES
from games.triumph.view import View
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import BLOOD, CREAM, MIST, RAISED, WHITE
from renderers.kit.text import Face
from renderers.triumph import paychests, words

PITCH = 55


def draw(canvas: Canvas, view: View, names: Sequence[str], top: int) -> None:
    for player in view.players:
        box = Box(MARGIN, top + PITCH * player.seat, WIDTH - 2 * MARGIN, PITCH - 7)
        _, y = box.centre
        plates.strip(
            canvas,
            box,
            lit=player.seat in view.winners or (bool(view.round) and player.seat in view.waiting),
        )
        emblem(canvas, player.seat, (box.x + 26, y), 46)
        chest = box.right - 76 - paychests.WIDTH
        line = box._replace(x=box.x + 56, width=chest - box.x - 176)
        tag = side_tag(words.side(view, player.seat))
        plates.name_line(canvas, player.seat, names[player.seat], tag, line)
        if view.round:
            canvas.text(
                words.turn(view, player), (chest - 4, y), LEGIBLE, MIST, Face.PLAIN, align="right"
            )
            paychests.draw(canvas, player.paychest, chest, y)
            plates.hand_size(canvas, player.hand_size, box.right - 12, y)
        elif player.army:
            canvas.text(ARMIES[player.army].name, (box.right - 12, y), 32, CREAM, align="right")


def side_tag(side: str) -> plates.Tag:
    if side == words.ENEMY:
        return plates.Tag(side, BLOOD, WHITE)
    return plates.Tag(side, RAISED, CREAM) if side == words.NEUTRAL else plates.Tag(side)
