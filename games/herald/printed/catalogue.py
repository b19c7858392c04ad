"""What a table plays with: its commodities, goals and cards, as data."""

from enum import StrEnum

from games.core.stored import StoredValue


class Goal(StoredValue, frozen=True, omit_defaults=True):
    name: str
    act: int
    """When it joins the deck, and what it adds to income."""
    needs: tuple[str, ...]
    """The tracks that it feeds. With none, somebody outside the economy certifies it."""
    copies: int = 1
    text: str = ""
    """What there is to certify."""


class Roll(StrEnum):
    AUTOMATIC = "automatic"
    UNOPPOSED = "unopposed"
    OPPOSED = "opposed"


class Card(StoredValue, frozen=True, omit_defaults=True):
    name: str
    text: str
    act: int = 1
    roll: Roll = Roll.AUTOMATIC
    cost: int = 0
    """In Talents."""
    aimed: bool = False
    larger_hand: bool = False
    """It works only against a faction that holds more cards than its player."""
    copies: int = 1


class Catalogue(StoredValue, frozen=True):
    """Decks and hands hold names, which are looked up here."""

    commodities: tuple[str, ...]
    goals: dict[str, Goal]
    cards: dict[str, Card]
    """Each faction has a deck of these."""
    favours: dict[str, Card]
    """The one Divine Favour deck."""

    def card(self, name: str) -> Card:
        return self.cards.get(name) or self.favours[name]
