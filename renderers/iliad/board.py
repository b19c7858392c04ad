"""The whole board, with cards as large as its height allows."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.core.steps import Step
from games.iliad.view import View
from renderers.iliad import heading, players, tiles, words
from renderers.kit import plates
from renderers.kit.canvas import TALLEST, WIDTH, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CLAY, NIGHT
from renderers.renderer import Drawing, Picture

TILE_HEIGHTS = (100, 88, 76, 60, 52, 44)
_PANEL_TILE_HEIGHTS = TILE_HEIGHTS[2:]
_RULE = 28
_GAP = 10


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    """A step marks nothing: its choices name pieces just as the board shows them."""
    move = None if view.winners else view.last_move
    top = Canvas(heading.HEIGHT + _RULE - _GAP // 2, NIGHT)
    heading.draw(top, view, names)
    top.meander((WIDTH // 2, heading.HEIGHT + 7), WIDTH - 2 * MARGIN, 3, CLAY)
    bottom = Canvas(plates.CAPTION_HEIGHT + _GAP // 2 if move else MARGIN - _GAP // 2, NIGHT)
    if move:
        plates.caption(bottom, move.seat, names[move.seat], words.last_move(move), 22)
    strips = _strips(view, names, TILE_HEIGHTS, TALLEST - top.height - bottom.height)
    whole = Canvas.stacked(top, strips, bottom)
    return Picture(whole.png(), with_names(words.position(view), names))


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    top = Canvas(heading.HEIGHT - _GAP // 2, NIGHT)
    heading.draw(top, view, names)
    strips = _strips(view, names, _PANEL_TILE_HEIGHTS, room - top.height)
    return Drawing(Canvas.stacked(top, strips), with_names(words.position(view), names))


def _strips(view: View, names: Sequence[str], sizes: Sequence[int], room: int) -> Canvas:
    contents = [players.contents(view, player) for player in view.players]
    for size in sizes:
        fields = [tiles.flow(content, players.FIELD_WIDTH, size) for content in contents]
        height = sum(players.height(field) + _GAP for field in fields)
        if height <= room:
            break
    canvas, top = Canvas(height, NIGHT), _GAP // 2
    for player, name, field in zip(view.players, names, fields, strict=True):
        players.draw(canvas, view, player, name, field, top)
        top += players.height(field) + _GAP
    return canvas
