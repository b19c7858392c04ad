"""Sentences that share lines, in which a seat's emblem stands for its name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.core.seats import who
from renderers.kit.canvas import LEGIBLE, WIDTH, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, LIVERIES, NIGHT, Colour
from renderers.kit.text import Face, measure

LINE = 36

_LEFT = MARGIN + 4
_RIGHT = WIDTH - _LEFT
_EMBLEM = 34
_SPACE = 8
_BETWEEN = 18
_SEATS = {who(seat): seat for seat in range(len(LIVERIES))}
_WORD = re.compile("|".join([*map(re.escape, _SEATS), r"\S+"]))
_ENDINGS = (",", ".", "’s")
"""What follows an emblem without a space."""


class Remark(NamedTuple):
    text: str
    colour: Colour = CREAM


class _Word(NamedTuple):
    text: str
    colour: Colour
    x: int
    row: int


def written(remarks: Iterable[Remark], most: int) -> Canvas:
    """In `most` lines at most. An ellipsis ends the last if they need more."""
    words = list(_flow(remarks))
    shown = [word for word in words if word.row < most]
    if len(shown) < len(words):
        shown[-1] = shown[-1]._replace(text="…")
    canvas = Canvas(LINE * (shown[-1].row + 1) + 4 if shown else 0, NIGHT)
    _draw(canvas, shown)
    return canvas


def _flow(remarks: Iterable[Remark]) -> Iterator[_Word]:
    x, row = _LEFT, 0
    for text, colour in remarks:
        for word in _WORD.findall(text):
            width = _EMBLEM if word in _SEATS else measure(word, Face.PLAIN, LEGIBLE)
            if word in _ENDINGS:
                x -= _SPACE - 2
            elif x > _LEFT and x + width > _RIGHT:
                x, row = _LEFT, row + 1
            yield _Word(word, colour, x, row)
            x += width + _SPACE
        x += _BETWEEN if text else 0


def _draw(canvas: Canvas, words: Sequence[_Word]) -> None:
    for text, colour, x, row in words:
        y = LINE * row + LINE // 2 - 1
        if text in _SEATS:
            emblem(canvas, _SEATS[text], (x + _EMBLEM // 2, y), _EMBLEM)
        else:
            canvas.text(
                text, (x, y), LEGIBLE, colour, Face.PLAIN, align="left", width=_RIGHT - _LEFT
            )
