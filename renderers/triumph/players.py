"""A strip for each player: side, turn card, Paychest and hand."""

from collections.abc import Sequence
from math import ceil

from games.triumph.data import ARMIES
from games.triumph.view import PlayerView, View
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import BLOOD, CREAM, GOLD, LIVERIES, MIST, NIGHT, RAISED, WHITE
from renderers.kit.text import Face, measure
from renderers.triumph import paychests, words

PITCH = 55

_COLUMNS = 3
_ACROSS = (WIDTH - 2 * MARGIN + 9) // _COLUMNS
_DOWN = 88


def draw(canvas: Canvas, view: View, names: Sequence[str], top: int) -> None:
    for player in view.players:
        box = Box(MARGIN, top + PITCH * player.seat, WIDTH - 2 * MARGIN, PITCH - 7)
        _, y = box.centre
        plates.strip(canvas, box, lit=_is_lit(view, player))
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


def slim(view: View, names: Sequence[str]) -> Canvas:
    """Three to a row, and a Paychest is only its number."""
    canvas = Canvas(_DOWN * ceil(len(view.players) / _COLUMNS) + 4, NIGHT)
    for player in view.players:
        row, column = divmod(player.seat, _COLUMNS)
        box = Box(MARGIN + _ACROSS * column, 5 + _DOWN * row, _ACROSS - 9, _DOWN - 9)
        plates.strip(canvas, box, lit=_is_lit(view, player))
        _cell(canvas, view, player, names[player.seat], box)
    return canvas


def _cell(canvas: Canvas, view: View, player: PlayerView, name: str, box: Box) -> None:
    upper, lower, right = box.y + 21, box.y + 59, box.right - 8
    emblem(canvas, player.seat, (box.x + 23, upper), 38)
    if view.round:
        plates.hand_size(canvas, player.hand_size, right, lower + 1)
        turn = words.turn(view, player)
        canvas.text(turn, (right - 64, lower), LEGIBLE, MIST, Face.PLAIN, align="right")
        right -= canvas.text(str(player.paychest), (right, upper), 32, GOLD, align="right") + 8
    elif player.army:
        army, room = ARMIES[player.army].name, box.width - 16
        canvas.text(army, (box.x + 8, lower), LEGIBLE, CREAM, align="left", width=room)
    left, colour = box.x + 47, LIVERIES[player.seat].colour
    canvas.text(name, (left, upper), 30, colour, align="left", width=right - left)
    if side := words.side(view, player.seat):
        width = measure(side, Face.BOLD, LEGIBLE) + 22
        plates.pill(canvas, side_tag(side), Box(box.x + 5, lower - 16, width, 33))


def _is_lit(view: View, player: PlayerView) -> bool:
    return player.seat in view.winners or (bool(view.round) and player.seat in view.waiting)


def side_tag(side: str) -> plates.Tag:
    if side == words.ENEMY:
        return plates.Tag(side, BLOOD, WHITE)
    return plates.Tag(side, RAISED, CREAM) if side == words.NEUTRAL else plates.Tag(side)
