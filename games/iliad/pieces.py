"""An army and its pieces. They are values: two that look alike are alike."""

from functools import cached_property
from typing import TypeAlias

from games.core.stored import StoredValue
from games.iliad.data import HOPLITES, POINTS, RANK, Card, in_order


class Phalanx(StoredValue, frozen=True, tag="phalanx"):
    """Hoplites in file. A lone Hoplites card is a phalanx of one."""

    ranks: tuple[int, ...]
    """Their values, from the front (the highest) to the rear."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(HOPLITES[rank] for rank in self.ranks)

    @property
    def points(self) -> int:
        return sum(self.ranks) * len(self.ranks)

    def joined_by(self, card: Card) -> "Phalanx":
        return Phalanx((*self.ranks, RANK[card]))

    def __str__(self) -> str:
        return "-".join(map(str, self.ranks))


class Elephant(StoredValue, frozen=True, tag="elephant"):
    riders: tuple[Card, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return Card.ELEPHANT, *self.riders

    @property
    def points(self) -> int:
        return 2 * sum(POINTS[rider] for rider in self.riders)

    def joined_by(self, card: Card) -> "Elephant":
        return Elephant(tuple(in_order([*self.riders, card])))

    def __str__(self) -> str:
        return f"Elephant ({_crew(self.riders)})"


class Horse(StoredValue, frozen=True, tag="horse"):
    """A Trojan Horse. Its owner sees `troops`; everyone else sees only how many are `hidden`."""

    troops: tuple[Card, ...] = ()
    hidden: int = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        return Card.HORSE, *self.troops

    @property
    def size(self) -> int:
        return len(self.troops) + self.hidden

    def joined_by(self, card: Card) -> "Horse":
        return Horse(tuple(in_order([*self.troops, card])))

    def __str__(self) -> str:
        return f"Horse ({f'{self.hidden} hidden' if self.hidden else _crew(self.troops)})"


Host: TypeAlias = Phalanx | Elephant | Horse
"""A piece that troops can join."""

Piece: TypeAlias = Host | Card
"""A bare card is Archers on foot, a Chariot, a Ballista, a Catapult or a Harrow."""


class Army(StoredValue, frozen=True, dict=True):
    """The cards that one player has deployed. It never changes: each move makes a new one."""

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


def alone(card: Card) -> Piece:
    """The piece that a card makes when it joins nothing."""
    if card in RANK:
        return Phalanx((RANK[card],))
    if card is Card.ELEPHANT:
        return Elephant()
    return Horse() if card is Card.HORSE else card


def made_by(card: Card, onto: Host | None) -> Piece:
    return alone(card) if onto is None else onto.joined_by(card)


def face_down(piece: Piece) -> Piece:
    """The piece as rivals see it."""
    return Horse(hidden=piece.size) if isinstance(piece, Horse) else piece


def cards_of(piece: Piece) -> tuple[Card, ...]:
    return (piece,) if isinstance(piece, Card) else piece.cards


def carried_by(piece: Piece) -> tuple[Card, ...]:
    """The troops on an Elephant or in a Horse."""
    return piece.cards[1:] if isinstance(piece, Elephant | Horse) else ()


def points_of(piece: Piece) -> int:
    """Troops count for nothing while they are in a Horse."""
    if isinstance(piece, Card):
        return POINTS[piece]
    return 0 if isinstance(piece, Horse) else piece.points


def _crew(troops: tuple[Card, ...]) -> str:
    """'4+3', '4, Archers ×2' or 'empty'."""
    hoplites = "+".join(str(RANK[card]) for card in troops if card in RANK)
    bows = troops.count(Card.ARCHERS)
    archers = f"Archers ×{bows}" if bows > 1 else "Archers"
    return ", ".join(filter(None, [hoplites, archers if bows else ""])) or "empty"
