"""What a player can do. A turn is one play, and then a draw if it used a card."""

from typing import TypeAlias

from games.core.stored import StoredValue
from games.phalanx.data import Card, Square


class Move(StoredValue, frozen=True, tag="move"):
    card: Card
    unit: Square
    to: Square


class Advance(StoredValue, frozen=True, tag="advance"):
    units: tuple[Square, ...]


class Obstruct(StoredValue, frozen=True, tag="obstacle"):
    to: Square
    lifted: Square | None = None
    """The obstacle to move, once all are on the field."""


class Discard(StoredValue, frozen=True, tag="discard"):
    card: Card


class LoseTurn(StoredValue, frozen=True, tag="lose_turn"):
    """The default move, which nobody is offered: the oldest card goes, and one is drawn blind."""


class Draw(StoredValue, frozen=True, tag="draw"):
    card: Card | None = None
    """One of the face-up cards, or None for the deck."""


class Defer(StoredValue, frozen=True, tag="defer"):
    """The coin's winner lets the other player start."""


class Offer(StoredValue, frozen=True, tag="offer"):
    """Offer to end the game drawn. The turn goes on."""


class Accept(StoredValue, frozen=True, tag="accept"):
    pass


Manoeuvre: TypeAlias = Move | Advance | Obstruct
"""A play that changes the field."""

Action: TypeAlias = Manoeuvre | Discard | LoseTurn | Draw | Defer | Offer | Accept
