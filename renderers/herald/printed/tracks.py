"""The Hunger tracks, four to a row, and the Stasis track."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from games.core.seats import Seat
from games.herald.printed.data import BATTLE_AT
from games.herald.printed.pieces import Track
from games.herald.printed.rules.rounds import battle_due
from renderers.herald.printed import goods, marks
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import BLOOD, CLAY, CREAM, FLAME, INK, MIST, MOSS, RAISED, TABLE, WINE
from renderers.kit.text import Face

STASIS_HEIGHT = 62
SLIM_HEIGHT = 94

_COLUMNS = 4
_ACROSS = (WIDTH - 2 * MARGIN + 8) // _COLUMNS
_SLIM_ACROSS = (WIDTH - 2 * MARGIN + 6) // 8
_DOWN = 132
_MOOD = 40
_TALLER = 44
"""What a large track adds to its height, all of it for the number."""


class Reading(NamedTuple):
    """A track, with how far it moved and who fed it."""

    good: str
    track: Track
    moved: int = 0
    feeders: tuple[Seat, ...] = ()

    @property
    def mood(self) -> str:
        return "Happy" if self.track.happy else "Hungry"


def height(tracks: int, *, large: bool = False) -> int:
    row = _DOWN + _TALLER if large else _DOWN
    return row * ceil(tracks / _COLUMNS)


def hunger(canvas: Canvas, readings: Sequence[Reading], top: int, *, large: bool = False) -> None:
    down = height(1, large=large)
    for place, reading in enumerate(readings):
        row, column = divmod(place, _COLUMNS)
        box = Box(MARGIN + _ACROSS * column, top + down * row, _ACROSS - 8, down - 8)
        _track(canvas, reading, box, _TALLER if large else 0)


def slim_hunger(canvas: Canvas, readings: Sequence[Reading], top: int) -> None:
    """All in one row, as wide apart as a faction's stores, and without the last round's moods."""
    for place, reading in enumerate(readings):
        box = Box(MARGIN + _SLIM_ACROSS * place, top, _SLIM_ACROSS - 6, SLIM_HEIGHT - 6)
        canvas.rounded(box, TABLE, 12)
        goods.token(canvas, reading.good, (box.x + 28, box.y + 28), 48)
        canvas.text(str(reading.track.hunger), (box.right - 32, box.y + 28), 44, CREAM, width=58)
        at = box.centre[0], box.y + 69
        canvas.text(reading.good, at, LEGIBLE, MIST, Face.PLAIN, width=box.width - 6)


def stasis(canvas: Canvas, level: int, moved: int, top: int) -> None:
    """A cell for each point. The last one is the battle."""
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, STASIS_HEIGHT - 8)
    _, y = box.centre
    due = battle_due(level)
    canvas.rounded(box, WINE if due else TABLE, 14)
    canvas.text("Stasis", (box.x + 12, y), 32, CREAM, align="left")
    end = box.x + 120 + canvas.text(str(level), (box.x + 120, y), 44, CREAM, align="left")
    canvas.text(marks.change(moved), (end + 8, y), LEGIBLE, MIST, align="left")
    left, battle = box.x + 240, Box(box.right - 102, box.y + 6, 96, box.height - 12)
    pitch = (battle.x - left) // (BATTLE_AT - 1)
    for point in range(1, BATTLE_AT):
        cell = battle._replace(x=battle.x - pitch * (BATTLE_AT - point), width=pitch - 5)
        canvas.rounded(cell, CLAY if point <= level else RAISED, 6)
    ink = CREAM if due else FLAME
    canvas.rounded(battle, BLOOD if due else INK, 8)
    canvas.icon("crossed-swords", (battle.x + 26, y), 34, ink)
    canvas.text(str(BATTLE_AT), (battle.right - 10, y), 32, ink, align="right")


def _track(canvas: Canvas, reading: Reading, box: Box, extra: int) -> None:
    mood = Box(box.x, box.bottom - _MOOD, box.width, _MOOD)
    ground = MOSS if reading.track.happy else WINE
    canvas.rounded(box, TABLE, 12)
    canvas.rounded(mood, ground, 12)
    canvas.fill(mood._replace(height=12), ground)
    goods.token(canvas, reading.good, (box.x + 42, box.y + 42 + extra // 2), 68)
    left, room = box.x + 86, box.width - 92
    canvas.text(
        reading.good, (left, box.y + 19), LEGIBLE, MIST, Face.PLAIN, align="left", width=room
    )
    y, level = box.y + 60 + extra // 2, str(reading.track.hunger)
    end = left + canvas.text(level, (left, y), 50 + extra * 5 // 4, CREAM, align="left", width=room)
    canvas.text(marks.change(reading.moved), (end + 10, y + 2), LEGIBLE, MIST, align="left")
    canvas.text(reading.mood, (box.x + 10, mood.y + 18), LEGIBLE, CREAM, align="left")
    marks.emblems(canvas, reading.feeders, Box(box.x + 108, mood.y + 2, box.width - 112, 36))
