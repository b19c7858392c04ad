"""What every game's pictures must satisfy."""

from io import BytesIO
from itertools import combinations

from PIL import Image

from renderers.kit.canvas import TALLEST, WIDTH, Canvas


def size(picture):
    return Image.open(BytesIO(picture.png)).size


def assert_suits_a_phone(picture):
    width, height = size(picture)
    assert width == WIDTH
    assert height <= TALLEST
    assert len(picture.png) < 200_000
    assert "{@" not in picture.text


def assert_lettering_is_clear(draw, monkeypatch):
    """No text of the picture that `draw()` makes collides with another or leaves the edge."""
    inked = []
    write = Canvas.text

    def record(canvas, *arguments, **options):
        sheet = Canvas(TALLEST, (0, 0, 0))
        write(sheet, *arguments[:3], (255, 255, 255), *arguments[4:], **options)
        inked.append(sheet._image.getbbox())
        return write(canvas, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", record)
    picture = draw()
    assert_suits_a_phone(picture)
    boxes = list(filter(None, inked))
    width, height = size(picture)
    assert boxes
    assert all(x > 0 and y > 0 and right < width and low < height for x, y, right, low in boxes)
    assert not [pair for pair in combinations(boxes, 2) if _overlap(*pair)]


def _overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
