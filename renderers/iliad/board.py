"""The whole board, with cards as large as its height allows."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.core.steps import Step
from games.iliad.view import View
from renderers.iliad import heading, players, tiles, words
from renderers.kit import plates
from renderers.kit.canvas import TALLEST, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import NIGHT
from renderers.renderer import Drawing, Picture

TILE_HEIGHTS = (100, 88, 76, 60, 52, 44)
_GAP = 10


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    return _drawing(view, names, step).picture()


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    return _drawing(view, names, step)


def _drawing(view: View, names: Sequence[str], step: Step | None) -> Drawing:
    """A step marks nothing: its choices name pieces just as the board shows them."""
    move = None if view.winners else view.last_move
    contents = [players.contents(view, player) for player in view.players]
    for size in TILE_HEIGHTS:
        fields = [tiles.flow(content, players.FIELD_WIDTH, size) for content in contents]
        height = heading.HEIGHT + sum(players.height(field) + _GAP for field in fields)
        height += plates.CAPTION_HEIGHT if move else MARGIN - _GAP
        if height <= TALLEST:
            break
    canvas = Canvas(height, NIGHT)
    heading.draw(canvas, view, names)
    top = heading.HEIGHT
    for player, name, field in zip(view.players, names, fields, strict=True):
        players.draw(canvas, view, player, name, field, top)
        top += players.height(field) + _GAP
    if move:
        plates.caption(canvas, move.seat, names[move.seat], words.last_move(move), top + 17)
    return Drawing(canvas, with_names(words.position(view), names))
