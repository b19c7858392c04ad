"""A surface to paint flat colours on, through stencils."""

from io import BytesIO
from typing import Literal, NamedTuple, TypeAlias

from PIL import Image, ImageOps

from renderers.kit import masks
from renderers.kit.palette import Colour
from renderers.kit.text import Face, lettering

WIDTH = 1000
"""Of every picture. A phone shows it 302 px wide."""

TALLEST = 1250
"""Discord shrinks a taller picture, and its lettering with it."""

LEGIBLE = 28
"""The smallest type that a phone still shows at 8 px."""

Point: TypeAlias = tuple[int, int]

Outline: TypeAlias = tuple[tuple[float, float], ...]
"""The corners of a shape, measured from its centre."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, margin: int) -> "Box":
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)


class Canvas:
    def __init__(self, height: int, colour: Colour | None) -> None:
        """No colour saves time, for a canvas that is about to be covered."""
        self._image = Image.new("RGB", (WIDTH, height), colour)

    @classmethod
    def stacked(cls, *parts: "Canvas") -> "Canvas":
        whole, top = cls(sum(part.height for part in parts), None), 0
        for part in parts:
            whole.lay(part, top)
            top += part.height
        return whole

    @property
    def height(self) -> int:
        return self._image.height

    def lay(self, part: "Canvas", top: int) -> None:
        self._image.paste(part._image, (0, top))

    def cut_top(self, height: int) -> None:
        self._image = self._image.crop((0, height, WIDTH, self.height))

    def fill(self, box: Box, colour: Colour) -> None:
        self._image.paste(colour, (box.x, box.y, box.right, box.bottom))

    def rounded(self, box: Box, colour: Colour, radius: int) -> None:
        x, y, width, height = box
        self.fill(Box(x + radius, y, width - 2 * radius, height), colour)
        for left in (x, box.right - radius):
            self.fill(Box(left, y + radius, radius, height - 2 * radius), colour)
        places = [(a, b) for b in (y, box.bottom - radius) for a in (x, box.right - radius)]
        for place, corner in zip(places, masks.corners(radius), strict=True):
            self._image.paste(colour, place, corner)

    def disc(self, centre: Point, diameter: int, colour: Colour) -> None:
        self._stencil(masks.disc(diameter), centre, colour)

    def polygon(self, centre: Point, outline: Outline, colour: Colour) -> None:
        self._stencil(masks.polygon(outline), centre, colour)

    def icon(self, name: str, centre: Point, size: int, colour: Colour) -> None:
        self._stencil(masks.icon(name, size), centre, colour)

    def mirrored_icon(self, name: str, centre: Point, size: int, colour: Colour) -> None:
        self._stencil(ImageOps.mirror(masks.icon(name, size)), centre, colour)

    def meander(self, centre: Point, width: int, stroke: int, colour: Colour) -> None:
        self._stencil(masks.meander(width, stroke), centre, colour)

    def text(
        self,
        text: str,
        at: Point,
        size: int,
        colour: Colour,
        face: Face = Face.BOLD,
        *,
        align: Literal["left", "centre", "right"] = "centre",
        width: int = WIDTH,
        least: int = LEGIBLE,
    ) -> int:
        """Write one line, whose middle is level with `at`. Returns the width that it took."""
        mask = lettering(text, face, size, width, least)
        half = mask.width // 2
        shift = {"left": half, "centre": 0, "right": half - mask.width}[align]
        self._stencil(mask, (at[0] + shift, at[1]), colour)
        return mask.width

    def png(self) -> bytes:
        file = BytesIO()
        self._image.quantize(256, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
        return file.getvalue()

    def _stencil(self, mask: Image.Image, centre: Point, colour: Colour) -> None:
        self._image.paste(colour, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)
