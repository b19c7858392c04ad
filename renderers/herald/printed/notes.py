"""Sentences set under one another, in no more lines than a picture has room for."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.words import tallied
from renderers.kit.canvas import LEGIBLE, WIDTH, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, Colour
from renderers.kit.text import Face, wrapped

LINE = 36

_LEFT = MARGIN + 4
_ROOM = WIDTH - 2 * _LEFT


class Note(NamedTuple):
    text: str
    colour: Colour = CREAM


def broken(note: Note, most: int) -> list[Note]:
    """The last line takes whatever is left over, and is cut short when drawn."""
    lines = wrapped(note.text, Face.PLAIN, LEGIBLE, _ROOM)
    kept = [*lines[: most - 1], " ".join(lines[most - 1 :])]
    return [Note(line, note.colour) for line in kept if line]


def listing(label: str, names: Sequence[str]) -> list[Note]:
    return broken(Note(f"{label}: {tallied(names)}."), 3) if names else []


def draw(canvas: Canvas, lines: Sequence[Note], top: int) -> None:
    for row, (text, colour) in enumerate(lines):
        at = _LEFT, top + LINE * row + LINE // 2 - 2
        canvas.text(text, at, LEGIBLE, colour, Face.PLAIN, align="left", width=_ROOM)
