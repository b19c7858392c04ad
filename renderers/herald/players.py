"""A strip for each faction, the leader's first."""

from collections.abc import Sequence

from games.core.words import signed
from games.herald.view import PublicFaction, View
from renderers.herald import readings, words
from renderers.herald.printed import goods, marks
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas, Point
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, FLAME, GOLD, LIVERIES, MIST, MOSS, Colour
from renderers.kit.text import Face

_HEADER = 38
_PITCH = 72
_SLIM_PITCH = 50
_NAME, _HOMES, _WORKS, _FED, _INCOME, _ARETE = 84, 426, 636, 716, 810, 924
_LABELS = {"Harvests": _HOMES + 68, "Works": _WORKS, "Fed": _FED, "Income": _INCOME, "Arête": 930}


def height(view: View, *, slim: bool = False) -> int:
    return _HEADER + (_SLIM_PITCH if slim else _PITCH) * len(view.factions)


def draw(canvas: Canvas, view: View, names: Sequence[str], top: int, *, slim: bool = False) -> None:
    pitch, identity = (_SLIM_PITCH, _slim_identity) if slim else (_PITCH, _identity)
    for label, x in _LABELS.items():
        canvas.text(label, (x, top + 15), LEGIBLE, MIST, Face.PLAIN)
    for place, faction in enumerate(words.ranked(view)):
        box = Box(MARGIN, top + _HEADER + pitch * place, WIDTH - 2 * MARGIN, pitch - 6)
        plates.strip(canvas, box, lit=faction.seat in view.winners)
        identity(canvas, view, faction, names[faction.seat], box)
        _numbers(canvas, view, faction, box.centre[1])


def _identity(canvas: Canvas, view: View, faction: PublicFaction, name: str, box: Box) -> None:
    seat, (_, y) = faction.seat, box.centre
    emblem(canvas, seat, (box.x + 34, y), 58)
    room = _HOMES - _NAME - 10
    canvas.text(name, (_NAME, y - 17), 30, LIVERIES[seat].colour, align="left", width=room)
    low = y + 16
    left = _NAME + 8
    left += canvas.text(faction.name, (_NAME, low), LEGIBLE, MIST, Face.PLAIN, align="left")
    if faction.doom:
        canvas.icon("death-skull", (left + 13, low), 26, FLAME)
        left += canvas.text(str(faction.doom), (left + 28, low), LEGIBLE, FLAME, align="left") + 34
    if view.waiting and faction.ready:
        plates.pill(canvas, plates.Tag("Ready", MOSS, CREAM), Box(left, low - 15, 106, 32))
    _homes(canvas, faction, y, 44)


def _slim_identity(canvas: Canvas, view: View, faction: PublicFaction, name: str, box: Box) -> None:
    """One line, without the faction's name."""
    seat, (_, y) = faction.seat, box.centre
    emblem(canvas, seat, (box.x + 24, y), 42)
    left, right = box.x + 52, _HOMES - 8
    if view.waiting and faction.ready:
        plates.pill(canvas, plates.Tag("Ready", MOSS, CREAM), Box(right - 106, y - 17, 106, 34))
        right -= 112
    if faction.doom:
        right -= canvas.text(str(faction.doom), (right, y), LEGIBLE, FLAME, align="right") + 32
        canvas.icon("death-skull", (right + 17, y), 26, FLAME)
    canvas.text(name, (left, y), 30, LIVERIES[seat].colour, align="left", width=right - left)
    _homes(canvas, faction, y, 40)


def _homes(canvas: Canvas, faction: PublicFaction, y: int, size: int) -> None:
    homes = faction.homes + faction.new_homes
    centres = marks.fanned(len(homes), Box(_HOMES, y - size // 2, 186, size))
    for good, centre in zip(homes, centres, strict=True):
        goods.token(canvas, good, centre, size)


def _numbers(canvas: Canvas, view: View, faction: PublicFaction, y: int) -> None:
    canvas.text(str(len(faction.placed) or "–"), (_WORKS, y), 30, MIST)
    canvas.text(str(readings.fed(view, faction.seat)), (_FED, y), 30, MIST)
    last = view.chronicles[-1] if view.chronicles else None
    seat = faction.seat
    _score(canvas, faction.income, last.incomes[seat] if last else 0, (_INCOME, y), CREAM)
    _score(canvas, faction.arete, last.arete[seat] if last else 0, (_ARETE, y), GOLD)


def _score(canvas: Canvas, total: int, moved: int, at: Point, colour: Colour) -> None:
    x, y = at
    canvas.text(signed(total), at, 40, colour, align="right", width=60)
    canvas.text(
        marks.change(moved), (x + 5, y), LEGIBLE, FLAME if moved < 0 else MIST, align="left"
    )
