"""Attempts, successes, and suggested awards of Arête."""

from games.core.seats import Seat
from games.core.stored import StoredValue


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


class Merit(StoredValue, frozen=True):
    """A suggested award of 1 Arête."""

    seat: Seat
    kind: str
    evidence: str
    """For Control alone."""
