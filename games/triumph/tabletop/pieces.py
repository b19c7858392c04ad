"""A unit on a roster, its kill, and a card that has been played."""

from games.core.seats import Seat, who
from games.core.stored import StoredValue
from games.core.words import clipped

_LONGEST_TITLE = 40


class Fall(StoredValue, frozen=True):
    slayer: Seat
    bounty: int
    moment: int | None
    """The phase toward whose bonus it counts. None if it was recorded too late for any."""


class Unit(StoredValue, frozen=True):
    number: int
    owner: Seat
    name: str
    points: int
    fall: Fall | None = None

    @property
    def title(self) -> str:
        """Short enough for a button."""
        return f"{who(self.owner)}’s {clipped(self.name, _LONGEST_TITLE)}"


class Shown(StoredValue, frozen=True):
    """A card on the table, and whose hand or coins it is after."""

    seat: Seat
    card: str
    victim: Seat | None = None
