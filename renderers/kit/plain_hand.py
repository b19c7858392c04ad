"""A hand as lines of text, for a game that has no picture of its own for one."""

from renderers.kit.canvas import WIDTH, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, NIGHT
from renderers.kit.text import Face, wrapped

_SIZE = 40
_LINE = 54


def plain_hand(text: str) -> Canvas:
    lines = [
        line
        for paragraph in text.splitlines()
        for line in wrapped(paragraph, Face.PLAIN, _SIZE, WIDTH - 4 * MARGIN)
    ]
    canvas = Canvas(_LINE * len(lines) + 2 * MARGIN, NIGHT)
    for row, line in enumerate(lines):
        y = MARGIN + _LINE * row + _LINE // 2
        canvas.text(line, (2 * MARGIN, y), _SIZE, CREAM, Face.PLAIN, align="left")
    return canvas
