"""Goals, cards and the catalogue of them, a card's effect, a track, and a throw of the dice."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct, field

from games.core.seats import Seat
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
    factions: tuple[Seat, ...] = ()
    """Whose decks it is in. With none, it is in every faction's."""

    def is_for(self, seat: Seat) -> bool:
        return not self.factions or seat in self.factions


class Effect(StoredValue, frozen=True, omit_defaults=True):
    """What a card adds to stores, tallies and Stasis. A loss is below 0."""

    player: dict[str, int] = field(default_factory=dict)
    target: dict[str, int] = field(default_factory=dict)
    stasis: int = 0


class Catalogue(StoredValue, frozen=True):
    """What a table plays with. Decks and hands hold names, which are looked up here."""

    commodities: tuple[str, ...]
    goals: dict[str, Goal]
    cards: dict[str, Card]
    """The factions' own decks are made of these."""
    favours: dict[str, Card]
    """The one Divine Favour deck."""

    def card(self, name: str) -> Card:
        return self.cards.get(name) or self.favours[name]


class Track(StoredValue, frozen=True):
    hunger: int = 1
    happy: bool = False


class Throw(Struct, frozen=True):
    dice: tuple[int, ...]
    against: tuple[int, ...]
    success: bool

    @property
    def alike(self) -> int:
        """1 for a plain success, 2 with a double, 3 with a triple. A failure has no bonus: 0."""
        return min(max(Counter(self.dice).values()), 3) if self.success else 0
