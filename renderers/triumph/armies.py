"""Armies off the field: the ready ones to pick from, and a roster sheet with every number."""

from collections.abc import Mapping

from games.triumph.data import ARMIES, ROSTER, Army, Kind
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, medallion
from renderers.kit.palette import CLAY, CREAM, INK, MIST, WINE, Colour
from renderers.kit.text import Face
from renderers.triumph import figures, words

_READY = 168
READY_HEIGHT = _READY * len(ARMIES)

_GAP = 8
_LINE = 36


def ready(canvas: Canvas, top: int) -> None:
    for army in ARMIES.values():
        canvas.text(army.name, (MARGIN + 2, top + 26), 34, CREAM, Face.TITLE, align="left")
        at = WIDTH - MARGIN, top + 26
        canvas.text(f"{army.points} points", at, LEGIBLE, MIST, Face.PLAIN, align="right")
        pitch = (WIDTH - 2 * MARGIN + _GAP) // len(army.units)
        for place, kind in enumerate(army.units):
            _tile(canvas, kind, Box(MARGIN + pitch * place, top + 50, pitch - _GAP, _READY - 56))
        top += _READY


def roster_height(army: Army) -> int:
    return sum(_height(kind) + _GAP for kind in army.units) + _GAP


def roster(canvas: Canvas, army: Army, notes: Mapping[Kind, str], colour: Colour, top: int) -> None:
    for kind in army.units:
        box = Box(MARGIN, top, WIDTH - 2 * MARGIN, _height(kind))
        _entry(canvas, kind, notes.get(kind, ""), colour, box)
        top = box.bottom + _GAP


def _tile(canvas: Canvas, kind: Kind, box: Box) -> None:
    profile = ROSTER[kind]
    canvas.rounded(box, CREAM, 10)
    medallion(canvas, figures.UNITS[kind], (box.x + 39, box.y + 39), 68, CLAY)
    canvas.text(kind, (box.centre[0], box.bottom - 22), LEGIBLE, INK)
    right = box.right - 10
    canvas.text(str(profile.points), (right, box.y + 24), 30, WINE, align="right")
    reach = "casts" if kind is Kind.WIZARD else "shoots" if profile.missile else "fights"
    canvas.text(reach, (right, box.y + 56), LEGIBLE, INK, Face.PLAIN, align="right")


def _height(kind: Kind) -> int:
    return 100 + _LINE * len(words.arms(kind))


def _entry(canvas: Canvas, kind: Kind, note: str, colour: Colour, box: Box) -> None:
    canvas.rounded(box, CREAM, 12)
    medallion(canvas, figures.UNITS[kind], (box.x + 48, box.y + 48), 82, colour)
    left, right = box.x + 100, box.right - 14
    end = left + canvas.text(kind, (left, box.y + 28), 36, INK, align="left")
    points = f"{ROSTER[kind].points} points"
    canvas.text(points, (end + 16, box.y + 30), LEGIBLE, WINE, Face.PLAIN, align="left")
    canvas.text(note, (right, box.y + 30), LEGIBLE, WINE, align="right")
    for place, (name, value) in enumerate(words.stats(kind).items()):
        x, y = left + 172 * place, box.y + 70
        x += canvas.text(name, (x, y), LEGIBLE, INK, Face.PLAIN, align="left")
        canvas.text(value, (x + 9, y), 32, INK, align="left")
    for row, (name, effect) in enumerate(words.arms(kind).items()):
        y = box.y + 112 + _LINE * row
        canvas.text(name, (box.x + 14, y), LEGIBLE, WINE, align="left")
        x = box.x + 154
        canvas.text(effect, (x, y), LEGIBLE, INK, Face.PLAIN, align="left", width=right - x)
