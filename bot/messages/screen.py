"""About how much of a phone's screen the parts of a message take, in pixels at 390 wide."""

import re
from collections.abc import Iterable, Sequence
from math import ceil
from textwrap import wrap

from bot.messages.blocks import ROW, Block, Button, Buttons, Link, Menu
from renderers.kit.canvas import WIDTH
from renderers.renderer import Picture

SCREEN = 760
"""The pixels that a panel may take, under the lines that Discord puts above every message."""
ACTION = 650
"""The pixels that a panel may take from the top of its picture to its last move button."""

_ACROSS = 302
_MOST_ROWS = 4
"""The most rows for a step's buttons.

A message that rings holds five, and needs one for the rest.
"""
_UNSEEN = re.compile(r"\*\*|\]\([^)]*\)|[\\\[]")
_TIME = re.compile(r"<t:\d+:f>")


def height(blocks: Iterable[Block]) -> int:
    return sum(map(_height, blocks))


def rows(buttons: Sequence[Button]) -> list[Buttons]:
    """Arrange buttons in rows that a phone shows unbroken, unless that would take too many rows."""
    packed = _packed(buttons)
    return [*map(Buttons, packed)] if len(packed) <= _MOST_ROWS else [Buttons(buttons)]


def _height(block: Block) -> int:
    match block:
        case str():
            return sum(map(_line_height, block.splitlines()))
        case Picture():
            return ceil(block.height * _ACROSS / WIDTH) + 8
        case Buttons(buttons):
            starts = range(0, len(buttons), ROW)
            return 40 * sum(len(_packed(buttons[start : start + ROW])) for start in starts)
        case Menu(choices=choices) if choices:
            return 48
    return 0


def _line_height(line: str) -> int:
    seen = _TIME.sub("31 December 2026 18:00", _UNSEEN.sub("", line))
    return 20 * len(wrap(seen[3:], 42)) if line.startswith("-# ") else 22 * len(wrap(seen, 35))


def _packed(buttons: Sequence[Button | Link]) -> list[list[Button | Link]]:
    packed: list[list[Button | Link]] = []
    room = 0
    for button in buttons:
        width = 34 + ceil(7.5 * len(button.label))
        if width > room or len(packed[-1]) == ROW:
            packed.append([])
            room = _ACROSS + 8
        packed[-1].append(button)
        room -= width
    return packed
