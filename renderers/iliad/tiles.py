"""Small cards that lie together on the table, such as a phalanx, and how they fill rows."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from games.iliad.data import Card
from games.iliad.pieces import Horse, Piece, cards_of, points_of
from renderers.iliad import figures
from renderers.iliad.figures import Figure
from renderers.kit.canvas import LEGIBLE, Box, Canvas
from renderers.kit.palette import CREAM, FLAME, RAISED, WHITE
from renderers.kit.text import Face, measure

_GAP = 14
_RIM = 4
_SEAM = 2
_TROOPS_SHOWN = 8
"""Of those in a Horse: no more fit in one row at every size."""
_TALL = 76
"""From this height a card has room for both its icon and its number."""


class Tile(NamedTuple):
    cards: tuple[Figure, ...]
    note: str = ""
    mark: Literal["played", "lost"] | None = None

    def width(self, height: int) -> int:
        cards = sum(_card_width(card, height) + _SEAM for card in self.cards) - _SEAM
        note = measure(self.note, Face.BOLD, LEGIBLE) + 14 if self.note else 0
        return cards + note + 2 * _RIM


def of_piece(piece: Piece) -> Tile:
    cards = tuple(map(figures.of_card, cards_of(piece)))
    if isinstance(piece, Horse):
        if piece.hidden:
            return Tile((*cards, figures.FACE_DOWN), f"×{piece.hidden}")
        more = piece.size - _TROOPS_SHOWN
        return Tile(cards[: 1 + _TROOPS_SHOWN], f"+{more}" if more > 0 else "")
    if isinstance(piece, Card) or len(cards) == 1:
        return Tile(cards)
    return Tile(cards, f"={points_of(piece)}")


def stacked(tiles: Iterable[Tile]) -> list[Tile]:
    """Equal single cards share one tile."""
    stacks = []
    for tile, copies in Counter(tiles).items():
        alike = copies > 1 and len(tile.cards) == 1
        stacks += [tile._replace(note=f"×{copies}")] if alike else [tile] * copies
    return stacks


def flow(tiles: Iterable[Tile], width: int, height: int) -> list[tuple[Tile, Box]]:
    """Put each tile in the first row that has room. Boxes are measured from the top left."""
    ends: list[int] = []
    placed = []
    for tile in tiles:
        length = tile.width(height)
        row = next((row for row, end in enumerate(ends) if end + length <= width), len(ends))
        if row == len(ends):
            ends.append(0)
        placed.append((tile, Box(ends[row], row * (height + _RIM), length, height)))
        ends[row] += length + _GAP
    return placed


def depth(placed: list[tuple[Tile, Box]]) -> int:
    return max((box.bottom for _, box in placed), default=0)


def draw(canvas: Canvas, placed: list[tuple[Tile, Box]], left: int, top: int) -> None:
    for tile, box in placed:
        _draw_tile(canvas, tile, box._replace(x=left + box.x, y=top + box.y))


def _draw_tile(canvas: Canvas, tile: Tile, box: Box) -> None:
    if tile.mark:
        canvas.rounded(box.inset(-3), WHITE if tile.mark == "played" else FLAME, 13)
        canvas.rounded(box.inset(2), RAISED, 8)
    else:
        canvas.rounded(box, RAISED, 10)
    x, y, _, height = box.inset(_RIM)
    for card in tile.cards:
        place = Box(x, y, _card_width(card, box.height), height)
        _draw_card(canvas, card, place, tall=box.height >= _TALL)
        x = place.right + _SEAM
    canvas.text(tile.note, ((x + box.right) // 2 - 1, box.centre[1]), LEGIBLE, CREAM)


def _draw_card(canvas: Canvas, card: Figure, box: Box, *, tall: bool) -> None:
    canvas.rounded(box, card.ground, 6)
    x, _ = box.centre
    if not card.icon or (card.known_by_number and not tall):
        canvas.text(card.number, box.centre, 36, card.ink, width=box.width - 4)
    elif card.number and tall:
        canvas.icon(card.icon, (x, box.y + box.height * 3 // 10), box.height // 2, card.ink)
        size = max(LEGIBLE, box.height * 2 // 5)
        canvas.text(card.number, (x, box.y + box.height * 77 // 100), size, card.ink)
    else:
        canvas.icon(card.icon, box.centre, min(box.width, box.height) - 6, card.ink)


def _card_width(card: Figure, height: int) -> int:
    return max(30, height * 11 // 20) if card.known_by_number else max(46, height * 3 // 4)
