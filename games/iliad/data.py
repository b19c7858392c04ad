"""Every card in the box, and how many there are of each."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from games.core.stored import StoredValue

OPENING_HAND = 12
QUICK_OPENING_HAND = 6
QUICK_TARGET = 6
CARDS_A_SIEGE = 3
ELEPHANT_SEATS = 2
VICTORY_CARDS_ON_OFFER = {3: 1, 4: 2, 5: 3}
"""By the number of players."""


class Card(StrEnum):
    """An Army card. Hands and decks are kept in this order."""

    HOPLITES_4 = "Hoplites 4"
    HOPLITES_3 = "Hoplites 3"
    HOPLITES_2 = "Hoplites 2"
    HOPLITES_1 = "Hoplites 1"
    ARCHERS = "Archers"
    CHARIOT = "Chariot"
    ELEPHANT = "Elephant"
    BALLISTA = "Ballista"
    CATAPULT = "Catapult"
    HARROW = "Harrow"
    HORSE = "Trojan Horse"


HOPLITES = {4: Card.HOPLITES_4, 3: Card.HOPLITES_3, 2: Card.HOPLITES_2, 1: Card.HOPLITES_1}
TROOPS = frozenset({*HOPLITES.values(), Card.ARCHERS})
"""The cards that can ride an Elephant or hide in a Horse."""

RANK = {card: rank for rank, card in HOPLITES.items()}
POINTS = dict.fromkeys(Card, 0) | RANK | {Card.ARCHERS: 1, Card.CHARIOT: 3}

PREY = {
    Card.ARCHERS: TROOPS,
    Card.CHARIOT: TROOPS,
    Card.BALLISTA: frozenset({Card.CHARIOT, Card.ELEPHANT}),
    Card.CATAPULT: frozenset({Card.CATAPULT, Card.BALLISTA, Card.HARROW, Card.HORSE}),
}
"""The cards that attack, and what each can destroy."""

ARMY_DECK = Counter(
    {
        Card.HOPLITES_4: 7,
        Card.HOPLITES_3: 7,
        Card.HOPLITES_2: 8,
        Card.HOPLITES_1: 8,
        Card.ARCHERS: 12,
        Card.CHARIOT: 8,
        Card.ELEPHANT: 6,
        Card.BALLISTA: 5,
        Card.CATAPULT: 5,
        Card.HARROW: 5,
        Card.HORSE: 4,
    }
)

_ORDER = {card: place for place, card in enumerate(Card)}


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=_ORDER.__getitem__)


class Prize(StrEnum):
    CITY = "City"
    TRIREME = "Trireme"
    HELEN = "Helen"


class Victory(StoredValue, frozen=True, order=True):
    """A Victory card."""

    points: int
    kind: Prize

    def __str__(self) -> str:
        return f"{self.kind} {self.points}"


HELEN = Victory(5, Prize.HELEN)
VICTORY_DECK = Counter(
    {
        Victory(points, kind): copies
        for points, copies in {1: 3, 2: 4, 3: 3}.items()
        for kind in (Prize.CITY, Prize.TRIREME)
    }
    | {HELEN: 1}
)


class Oracle(StoredValue, frozen=True):
    """An Oracle card: a Gorgon, or a Thanatos that costs the weakest army `penalty` points."""

    gorgon: bool = False
    penalty: int = 0

    def __str__(self) -> str:
        return "Gorgon" if self.gorgon else f"Thanatos −{self.penalty}"


GORGON = Oracle(gorgon=True)
ORACLE_DECK = Counter({Oracle(penalty=1): 3, Oracle(penalty=2): 3, GORGON: 2})


class Patron(StrEnum):
    """A king or god whose favour is worth points for as long as it lasts."""

    AGAMEMNON = "Agamemnon"
    ATHENA = "Athena"
    POSEIDON = "Poseidon"


PATRON_POINTS = {Patron.AGAMEMNON: 1, Patron.ATHENA: 2, Patron.POSEIDON: 2}
GODS = {Patron.ATHENA: Prize.CITY, Patron.POSEIDON: Prize.TRIREME}
"""The Victory cards that each god cares for."""
