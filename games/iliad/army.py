"""The cards that one player has deployed. An army never changes: each move makes a new one."""

from functools import cached_property

from games.core.stored import StoredValue
from games.iliad.cards import Card
from games.iliad.pieces import (
    Elephant,
    Horse,
    Host,
    Phalanx,
    Piece,
    cards_of,
    face_down,
    made_by,
    points_of,
)


class Army(StoredValue, frozen=True, dict=True):
    pieces: tuple[Piece, ...] = ()
    """In the order in which they took the field."""

    @property
    def phalanxes(self) -> list[Phalanx]:
        return [piece for piece in self.pieces if isinstance(piece, Phalanx)]

    @property
    def elephants(self) -> list[Elephant]:
        return [piece for piece in self.pieces if isinstance(piece, Elephant)]

    @property
    def horses(self) -> list[Horse]:
        return [piece for piece in self.pieces if isinstance(piece, Horse)]

    @property
    def others(self) -> list[Card]:
        return [piece for piece in self.pieces if isinstance(piece, Card)]

    @property
    def cards(self) -> list[Card]:
        return [card for piece in self.pieces for card in cards_of(piece)]

    @cached_property
    def points(self) -> int:
        return sum(map(points_of, self.pieces))

    @cached_property
    def face_down(self) -> "Army":
        """The army as rivals see it."""
        return Army(tuple(map(face_down, self.pieces)))

    def deploying(self, card: Card, onto: Host | None) -> "Army":
        made = made_by(card, onto)
        return Army((*self.pieces, made)) if onto is None else self.replacing(onto, made)

    def replacing(self, piece: Piece, *remains: Piece) -> "Army":
        """Put `remains`, which may be nothing, where the first such piece stood."""
        place = self.pieces.index(piece)
        return Army((*self.pieces[:place], *remains, *self.pieces[place + 1 :]))
