"""The pictures that introduce the games: a cover for each, and a shelf with a vase for each."""

from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from games.core.game import AnyGame
from games.core.words import listed
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas, Point
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CLAY, CREAM, GOLD, INK, MIST, NIGHT, SEA, WINE, Colour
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
_DEFAULT_LOOK = Look(MIST, INK, "owl", ("olive", "owl"), ("olive",))

_COVER_HEIGHT = 220
_BORDER = Box(0, 180, WIDTH, 40)
_TITLE = Box(32, MARGIN, 440, 156)
_FIGURE = 156

_SHELF_HEIGHT = 400
_PLANK = Box(0, 266, WIDTH, 36)
_WIDEST_PLACE = 320
_WIDEST_VASE = 184
_BETWEEN_PLACES = 10

# A vase is measured in hundredths of its width, from the middle of its belly.
_FOOT = 60
_BELLY = [(50 * cos(radians(angle)), 50 * sin(radians(angle))) for angle in range(-60, 71, 5)]
_RIGHT_SIDE = [(29, -74), (29, -69), (19, -64), (19, -48), *_BELLY, (14, 51), (26, 56), (26, _FOOT)]


@lru_cache(maxsize=32)
def cover(game: AnyGame) -> Picture:
    """A low banner: the title, and beside it a scene like the frieze of a vase."""
    look = _look(game)
    canvas = Canvas(_COVER_HEIGHT, look.ground)
    _key_band(canvas, _BORDER, look.ink, look.ground)
    _scene(canvas, look)
    size = _largest_type(game.title, Face.TITLE, _TITLE, at_most=96)
    for line, y in _lines(game.title, Face.TITLE, size, _TITLE):
        at = _TITLE.x, y
        canvas.text(line, at, size, look.ink, Face.TITLE, align="left", width=_TITLE.width)
    return Picture(canvas.png(), f"The cover of {game.title}, painted like a Greek vase.")


@lru_cache(maxsize=64)
def shelf(games: tuple[AnyGame, ...]) -> Picture:
    """A vase for each of one to six games, with its emblem on it and its title under it."""
    canvas = Canvas(_SHELF_HEIGHT, NIGHT)
    _key_band(canvas, _PLANK, CLAY, INK)
    labels = _labels(len(games))
    # The covers' typeface is too wide and fine to read at this size on a phone.
    size = min(_largest_type(game.title, Face.BOLD, labels[0], at_most=54) for game in games)
    for game, label in zip(games, labels, strict=True):
        x, _ = label.centre
        _vase(canvas, _look(game), (x, _PLANK.y), min(_WIDEST_VASE, label.width - 8))
        for line, y in _lines(game.title, Face.BOLD, size, label):
            canvas.text(line, (x, y), size, CREAM, width=label.width)
    titles = listed(game.title for game in games)
    return Picture(canvas.png(), f"A shelf with a Greek vase for each game: {titles}.")


def _look(game: AnyGame) -> Look:
    return LOOKS.get(game.key, _DEFAULT_LOOK)


def _key_band(canvas: Canvas, box: Box, ground: Colour, ink: Colour) -> None:
    canvas.fill(box, ground)
    canvas.meander(box.centre, box.width, 4, ink)


def _scene(canvas: Canvas, look: Look) -> None:
    figures = (*look.left, *look.right)
    step = _FIGURE + 4
    first = WIDTH - MARGIN - step * len(figures) + step // 2
    for index, icon in enumerate(figures):
        paint = canvas.icon if index < len(look.left) else canvas.mirrored_icon
        paint(icon, (first + step * index, _BORDER.y - _FIGURE // 2), _FIGURE, look.ink)


def _labels(count: int) -> list[Box]:
    """The room for each title under the plank, centred as a row."""
    place = min(_WIDEST_PLACE, (WIDTH - MARGIN) // count)
    left = (WIDTH - place * count) // 2
    height = _SHELF_HEIGHT - _PLANK.bottom
    places = [Box(left + place * index, _PLANK.bottom, place, height) for index in range(count)]
    return [box.inset(_BETWEEN_PLACES // 2) for box in places]


def _vase(canvas: Canvas, look: Look, foot: Point, width: int) -> None:
    def at(across: int, down: int) -> Point:
        return foot[0] + across * width // 100, foot[1] + (down - _FOOT) * width // 100

    for handle in (at(-28, -47), at(28, -47)):
        canvas.disc(handle, width * 34 // 100, look.ground)
        canvas.disc(handle, width * 22 // 100, NIGHT)
    left_side = [(-across, down) for across, down in reversed(_RIGHT_SIDE)]
    outline = tuple((x * width / 100, y * width / 100) for x, y in _RIGHT_SIDE + left_side)
    canvas.polygon(at(0, 0), outline, look.ground)
    canvas.meander(at(0, -56), width * 38 // 100, 2, look.ink)
    canvas.icon(look.emblem, at(0, 0), width * 70 // 100, look.ink)


def _largest_type(title: str, face: Face, box: Box, *, at_most: int) -> int:
    """The largest size at which the title fits the box with every word whole."""
    for size in range(at_most, LEGIBLE, -2):
        lines = wrapped(title, face, size, box.width)
        widest = max(measure(line, face, size) for line in lines)
        if widest <= box.width and len(lines) * _line_height(size) <= box.height:
            return size
    return LEGIBLE


def _lines(title: str, face: Face, size: int, box: Box) -> list[tuple[str, int]]:
    """Each line of the title with its y, so that together they are in the middle of the box."""
    lines = wrapped(title, face, size, box.width)
    top = box.centre[1] - _line_height(size) * (len(lines) - 1) // 2
    return [(line, top + _line_height(size) * row) for row, line in enumerate(lines)]


def _line_height(size: int) -> int:
    return size * 11 // 10
