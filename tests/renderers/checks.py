"""What every game's pictures must satisfy."""

from io import BytesIO
from itertools import combinations

from PIL import Image

from renderers.kit.canvas import LEGIBLE, TALLEST, WIDTH, Canvas


def size(picture):
    return Image.open(BytesIO(picture.png)).size


def assert_suits_a_phone(picture, tallest=TALLEST):
    assert size(picture) == (WIDTH, picture.height)
    assert picture.height <= tallest
    assert len(picture.png) < 200_000
    assert "{@" not in picture.text


def assert_lettering_is_clear(draw, monkeypatch, tallest=TALLEST):
    """No text of the picture that `draw()` makes collides with another or leaves its canvas."""
    inked = {}
    write = Canvas.text

    def record(canvas, text, at, size, colour, *arguments, **options):
        assert size >= LEGIBLE or "least" in options
        sheet = Canvas(canvas.height + 50, (0, 0, 0))
        write(sheet, text, at, size, (255, 255, 255), *arguments, **options)
        if box := sheet._image.getbbox():
            inked.setdefault(canvas, []).append((*box, text))
        return write(canvas, text, at, size, colour, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", record)
    assert_suits_a_phone(draw(), tallest)
    assert inked
    for canvas, boxes in inked.items():
        assert not [box for box in boxes if not _within(box, canvas)]
        assert not [pair for pair in combinations(boxes, 2) if _overlap(*pair)]


def _within(box, canvas):
    return box[0] > 0 and box[1] > 0 and box[2] < WIDTH and box[3] < canvas.height


def _overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
