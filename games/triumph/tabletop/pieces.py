"""A unit on a roster, and a card that has been played."""

from games.core.seats import Seat, who
from games.core.stored import StoredValue
from games.core.words import clipped

_LONGEST_TITLE = 40


class Unit(StoredValue, frozen=True):
    number: int
    owner: Seat
    name: str
    points: int

    @property
    def title(self) -> str:
        """Short enough for a button."""
        return f"{who(self.owner)}’s {clipped(self.name, _LONGEST_TITLE)}"


class Shown(StoredValue, frozen=True):
    """A card on the table, and whose hand it is after if it is a Spy."""

    seat: Seat
    card: str
    victim: Seat | None = None
