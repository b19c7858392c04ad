"""Shapes and icons as greyscale stencils. Each is drawn large, shrunk smooth, and kept."""

from functools import lru_cache
from importlib.resources import files
from math import ceil

from PIL import Image, ImageDraw

ICONS = files("renderers.kit") / "icons"

_OVERSIZE = 4

_KEY = (
    "#######.",
    "#.....#.",
    "#.###.#.",
    "#.#...#.",
    "#.#####.",
    "#.......",
    "########",
)


@lru_cache(maxsize=256)
def icon(name: str, size: int) -> Image.Image:
    with (ICONS / f"{name}.png").open("rb") as file:
        return Image.open(file).resize((size, size), Image.Resampling.LANCZOS)


@lru_cache(maxsize=128)
def disc(diameter: int) -> Image.Image:
    large = Image.new("L", (diameter * _OVERSIZE, diameter * _OVERSIZE))
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(_OVERSIZE)


@lru_cache(maxsize=256)
def polygon(points: tuple[tuple[float, float], ...]) -> Image.Image:
    """The points are measured from the middle of the mask."""
    across, down = (ceil(max(map(abs, axis))) * _OVERSIZE for axis in zip(*points, strict=True))
    large = Image.new("L", (2 * across, 2 * down))
    outline = [(across + x * _OVERSIZE, down + y * _OVERSIZE) for x, y in points]
    ImageDraw.Draw(large).polygon(outline, 255)
    return large.reduce(_OVERSIZE)


@lru_cache(maxsize=64)
def corners(radius: int) -> tuple[Image.Image, ...]:
    """The quarters of a disc, in reading order."""
    whole = disc(2 * radius)
    starts = (0, radius)
    return tuple(whole.crop((x, y, x + radius, y + radius)) for y in starts for x in starts)


@lru_cache(maxsize=32)
def meander(width: int, stroke: int) -> Image.Image:
    """As many whole Greek keys as fit in `width`."""
    keys = width // stroke // len(_KEY[0])
    cells = bytes(255 if cell == "#" else 0 for row in _KEY for cell in (row * keys)[:-1])
    band = Image.frombytes("L", (len(cells) // len(_KEY), len(_KEY)), cells)
    return band.resize((band.width * stroke, band.height * stroke), Image.Resampling.NEAREST)
