"""Many boards as one moving picture."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

WIDTH = 560
PACE = 900
LAST_LOOK = 4000


def animated(pngs: Sequence[bytes]) -> bytes:
    """A GIF. Boards differ in height, so each is set at the top of the tallest."""
    boards = [_small(png) for png in pngs]
    size = WIDTH, max(board.height for board in boards)
    frames = []
    for board in boards:
        frame = Image.new("RGB", size, board.getpixel((0, 0)))
        frame.paste(board)
        frames.append(frame.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
    gif = BytesIO()
    durations = [PACE] * (len(frames) - 1) + [LAST_LOOK]
    frames[0].save(gif, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return gif.getvalue()


def _small(png: bytes) -> Image.Image:
    with Image.open(BytesIO(png)) as board:
        height = board.height * WIDTH // board.width
        return board.convert("RGB").resize((WIDTH, height), Image.Resampling.LANCZOS)
