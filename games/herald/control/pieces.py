"""Attempts, successes, a faction's record of a round, and suggested awards of Arête."""

from msgspec import field

from games.core.seats import Seat
from games.core.stored import Stored, StoredValue


class Attempt(StoredValue, frozen=True):
    """A card that has been played, or a creative action."""

    seat: Seat
    target: Seat | None = None
    card: str = ""
    note: int = 0
    """A creative action's words."""


class Success(StoredValue, frozen=True):
    """An attempt that has worked, and that Control has yet to carry out."""

    attempt: Attempt
    alike: int = 1


class RoundRecord(Stored):
    """A faction's record since the Action Round opened."""

    trade: int = 0
    """The income that its goals earn."""
    successes: int = 0
    foiled: list[Seat] = field(default_factory=list)
    awarded: list[str] = field(default_factory=list)


class Merit(StoredValue, frozen=True):
    """A suggested award of 1 Arête."""

    seat: Seat
    kind: str
    evidence: str
    """For Control alone."""
