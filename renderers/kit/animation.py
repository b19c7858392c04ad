"""Many boards as one moving picture."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

WIDTH = 560
PACE = 900
LAST_LOOK = 4000


def animated(pngs: Sequence[bytes]) -> bytes:
    """A GIF. Boards differ in height, so each is set at the top of the tallest."""
    size = WIDTH, max(_small_size(Image.open(BytesIO(png)))[1] for png in pngs)
    frames = []
    for board in map(_small, pngs):
        frame = Image.new("RGB", size, board.getpixel((0, 0)))
        frame.paste(board)
        frames.append(frame.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
    gif = BytesIO()
    durations = [PACE] * (len(frames) - 1) + [LAST_LOOK]
    frames[0].save(gif, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return gif.getvalue()


def _small(png: bytes) -> Image.Image:
    with Image.open(BytesIO(png)) as board:
        return board.convert("RGB").resize(_small_size(board), Image.Resampling.LANCZOS)


def _small_size(board: Image.Image) -> tuple[int, int]:
    return WIDTH, board.height * WIDTH // board.width
