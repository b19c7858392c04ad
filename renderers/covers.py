"""The pictures that introduce the games: a cover for each, and a shelf with a vase for each."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from games.core.game import AnyGame
from games.core.words import listed
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas, Outline, Point
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CLAY, CREAM, GOLD, INK, NIGHT, SEA, WINE, Colour
from renderers.kit.text import Face, measure, wrapped
from renderers.renderer import Picture


class Look(NamedTuple):
    """How a game is known at a glance."""

    ground: Colour
    ink: Colour
    emblem: str
    """The icon on its vase."""
    left: tuple[str, ...]
    right: tuple[str, ...]
    """The two sides of its cover's scene, three icons in all. Those on the right are mirrored."""


LOOKS = {
    "iliad": Look(CLAY, INK, "trojan-horse", ("trireme", "trojan-horse"), ("stone-tower",)),
    "deu": Look(CREAM, INK, "elephant", ("bowman", "elephant"), ("cavalry",)),
    "phalanx": Look(WINE, CREAM, "spartan-helmet", ("spartan", "spartan", "spartan"), ()),
    "herald": Look(SEA, CREAM, "greek-temple", ("dolphin", "greek-temple"), ("dolphin",)),
    "triumph": Look(GOLD, INK, "crown", ("shiny-purse", "crown"), ("plain-dagger",)),
}
_DEFAULT_LOOK = Look(CLAY, INK, "owl", ("olive", "owl"), ("olive",))

_COVER_HEIGHT = 220
_BORDER = 40
_PADDING = 32
_FIGURE = 152
_TITLE_WIDTH = 450

_SHELF_HEIGHT = 400
_PLANK = Box(0, 262, WIDTH, 34)
_WIDEST_PLACE = 320
_WIDEST_VASE = 196
_BETWEEN = 12


@lru_cache(maxsize=32)
def cover(game: AnyGame) -> Picture:
    """A low banner: the title, and beside it a scene like the frieze of a vase."""
    look = _look(game)
    canvas = Canvas(_COVER_HEIGHT, look.ground)
    floor = _COVER_HEIGHT - _BORDER
    _key_band(canvas, Box(0, floor, WIDTH, _BORDER), look.ink, look.ground)

    size = _title_size([game.title], _TITLE_WIDTH, floor - 2 * MARGIN, largest=96)
    for line, y in _title_lines(game.title, size, _TITLE_WIDTH, middle=floor // 2 + 2):
        canvas.text(
            line, (_PADDING, y), size, look.ink, Face.TITLE, align="left", width=_TITLE_WIDTH
        )

    figures = (*look.left, *look.right)
    step = _FIGURE + 8
    first = WIDTH - MARGIN - step * len(figures) + step // 2
    for index, icon in enumerate(figures):
        paint = canvas.icon if index < len(look.left) else canvas.mirrored_icon
        paint(icon, (first + step * index, floor - _FIGURE // 2), _FIGURE, look.ink)
    return Picture(canvas.png(), f"The cover of {game.title}, painted like a Greek vase.")


@lru_cache(maxsize=64)
def shelf(games: tuple[AnyGame, ...]) -> Picture:
    """A vase for each of one to six games, with its emblem on it and its title under it."""
    canvas = Canvas(_SHELF_HEIGHT, NIGHT)
    _key_band(canvas, _PLANK, CLAY, INK)
    titles = [game.title for game in games]
    place = min(_WIDEST_PLACE, (WIDTH - MARGIN) // len(games))
    room = place - _BETWEEN
    below = _SHELF_HEIGHT - _PLANK.bottom
    size = _title_size(titles, room, below - MARGIN, largest=56)
    for index, game in enumerate(games):
        x = (WIDTH - place * len(games)) // 2 + place * index + place // 2
        _vase(canvas, _look(game), (x, _PLANK.y), min(_WIDEST_VASE, room))
        for line, y in _title_lines(game.title, size, room, middle=_PLANK.bottom + below // 2):
            canvas.text(line, (x, y), size, CREAM, Face.TITLE, width=room)
    return Picture(canvas.png(), f"A shelf with a Greek vase for each game: {listed(titles)}.")


def _look(game: AnyGame) -> Look:
    return LOOKS.get(game.key, _DEFAULT_LOOK)


def _key_band(canvas: Canvas, box: Box, ground: Colour, ink: Colour) -> None:
    canvas.fill(box, ground)
    canvas.meander(box.centre, box.width, (box.height - 8) // 7, ink)


def _title_size(titles: Sequence[str], width: int, height: int, *, largest: int) -> int:
    """The largest type in which every title fits without breaking a word."""

    def fits(title: str, size: int) -> bool:
        lines = wrapped(title, Face.TITLE, size, width)
        widest = max(measure(line, Face.TITLE, size) for line in lines)
        return widest <= width and len(lines) * size <= height

    sizes = range(largest, LEGIBLE, -2)
    return next((size for size in sizes if all(fits(title, size) for title in titles)), LEGIBLE)


def _title_lines(title: str, size: int, width: int, *, middle: int) -> list[tuple[str, int]]:
    """Each line with its y."""
    lines = wrapped(title, Face.TITLE, size, width)
    top = middle - size * (len(lines) - 1) // 2
    return [(line, top + size * row) for row, line in enumerate(lines)]


def _vase(canvas: Canvas, look: Look, foot: Point, width: int) -> None:
    x, floor = foot
    centre = x, floor - width * 58 // 100
    side = [(0.3, -0.66), (0.3, -0.61), (0.21, -0.57), (0.21, -0.46)]
    side += [(0.5 * cos(a), 0.5 * sin(a)) for a in (pi * d / 180 for d in range(-60, 71, 5))]
    side += [(0.15, 0.51), (0.26, 0.55), (0.26, 0.59)]
    outline: Outline = tuple(
        (a * width, b * width) for a, b in (*side, *((-a, b) for a, b in reversed(side)))
    )
    canvas.polygon(centre, outline, look.ground)
    canvas.icon(look.emblem, centre, width * 66 // 100, look.ink)
