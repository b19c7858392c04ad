"""What each answer is called on a button, and what else people type for it."""

from games.core.ask import Choice
from games.phalanx.data import OBSTACLE, Card, Square
from games.phalanx.pieces import Row
from games.phalanx.words import span

THE_DECK = Choice("deck", "Deck", aliases=("blind", "face down"))

_ARROWS = str.maketrans("FLR", "↑←→")


def for_card(card: Card, preview: str = "") -> Choice:
    return Choice(card, card if card == OBSTACLE else f"{card} {card.translate(_ARROWS)}", preview)


def for_square(square: Square) -> Choice:
    return Choice(square, square, row=square[0])


def for_row(row: Row, preview: str) -> Choice:
    first, last = row[0], row[-1]
    return Choice(f"{first}-{last}", span(row), preview, (f"{first} to {last}", " ".join(row)))
