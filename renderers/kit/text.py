"""Lettering that fits its place and never shows a missing glyph's box."""

from enum import Enum
from functools import lru_cache
from sys import maxsize

import fontpkg.pil  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

_UNASSIGNED = "\U0010ffff"
_PROBE_SIZE = 24


class Face(Enum):
    """A family and a weight. Cinzel has only Latin letters, so it is never used for names."""

    TITLE = "Cinzel", 700
    PLAIN = "Noto Sans", 500
    BOLD = "Noto Sans", 700


def drawable(name: str) -> bool:
    """Whether pictures can show every character of the name, and it is not blank."""
    return all(map(_has_glyph, name)) and any(any(_glyph(character)) for character in name)


@lru_cache(maxsize=1024)
def lettering(text: str, face: Face, size: int, width: int, least: int) -> Image.Image:
    """A mask of one line within `width`: shrunk as far as `least`, then cut with an ellipsis.

    Capitals are centred in its height, so lines of any size align by their middles.
    """
    text = "".join(character if _has_glyph(character) else "?" for character in text)
    while size > least and _span(text, _font(face, size)) > width:
        size = max(least, size - 2)
    font = _font(face, size)
    shown = text
    while text and _span(shown, font) > width:
        text = text[:-1].rstrip()
        shown = text + "…"
    mask = Image.new("L", (_span(shown, font), size * 3 // 2))
    baseline = (mask.height - font.getbbox("H", anchor="ls")[1]) // 2
    ImageDraw.Draw(mask).text((-font.getbbox(shown)[0], baseline), shown, 255, font, "ls")
    return mask


def measure(text: str, face: Face, size: int) -> int:
    return lettering(text, face, size, maxsize, size).width


@lru_cache(maxsize=256)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """Lines broken between words, each as full as `width` allows."""
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", face, size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def _span(text: str, font: ImageFont.FreeTypeFont) -> int:
    left, _, right, _ = font.getbbox(text)
    return int(right - left)


@lru_cache(maxsize=128)
def _font(face: Face, size: int, engine: ImageFont.Layout | None = None) -> ImageFont.FreeTypeFont:
    family, weight = face.value
    font: ImageFont.FreeTypeFont = fontpkg.pil.truetype(family, size, weight, layout_engine=engine)
    return font


def _has_glyph(character: str) -> bool:
    """Pillow cannot list a font's characters, but it draws the same box for each one missing."""
    return character.isprintable() and _glyph(character) != _glyph(_UNASSIGNED)


@lru_cache(maxsize=2048)
def _glyph(character: str) -> bytes:
    # A shaping engine would add a dotted circle to a lone accent, and so disguise the box.
    return bytes(_font(Face.BOLD, _PROBE_SIZE, ImageFont.Layout.BASIC).getmask(character))
