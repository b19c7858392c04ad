"""The cards."""

from games.core.stored import StoredValue

SUITS = ("Bows", "Shields", "Spears")
HAND_SIZE = 6
"""It is also how many tricks are played."""


class Card(StoredValue, frozen=True, order=True):
    suit: str
    rank: int

    def __str__(self) -> str:
        return f"{self.suit} {self.rank}"


DECK = tuple(Card(suit, rank) for suit in SUITS for rank in range(1, 11))
