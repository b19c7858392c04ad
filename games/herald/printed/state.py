"""The whole economy, secrets included."""

from msgspec import field

from games.core.stored import Stored
from games.herald.printed.pieces import Catalogue, Track


class Faction(Stored, kw_only=True):
    name: str
    income: int
    stores: dict[str, int]
    """All that is counted and can be traded: Talents, Tyche, Heroes, unplaced works and goods."""
    placed: list[str] = field(default_factory=list)
    arete: int = 0
    doom: int = 0
    units: int = 0

    deck: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    favours: list[str] = field(default_factory=list)
    goals: list[str] = field(default_factory=list)

    cards_bought: int = 0
    goals_drawn: int = 0
    completed: list[str] = field(default_factory=list)
    """This round's, like the two counts above."""

    @property
    def hand(self) -> list[str]:
        return self.cards + self.favours


class Economy(Stored, kw_only=True):
    catalogue: Catalogue
    factions: list[Faction]
    tracks: dict[str, Track]
    stasis: int
    act: int = 0
    goal_deck: list[str] = field(default_factory=list)
    favour_deck: list[str] = field(default_factory=list)
    outlawed: bool = False
    """Whether slavery is outlawed."""
    mutual_thirteen: bool = True
    """In an opposed roll, the target's 13 fails the action too."""
