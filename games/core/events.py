"""What happened, and who may hear of it."""

from typing import ClassVar

from games.core.seats import Seat
from games.core.stored import StoredValue


class Posting(StoredValue, frozen=True):
    """A row of the ledger: a seat gains or loses an amount of something."""

    seat: Seat
    item: str
    amount: int


class Points(StoredValue, frozen=True):
    """A change to a seat's score. The event's own words name the seat and the amount."""

    seat: Seat
    amount: int
    cause: str
    """A heading of the final breakdown, such as "goals". Never a player's own words."""


class Line(StoredValue, frozen=True, omit_defaults=True):
    """An event in words. The log keeps these, so reading it never needs old rules."""

    text: str
    audience: tuple[Seat, ...] | None = None
    landmark: bool = False
    detail: str = ""
    postings: tuple[Posting, ...] = ()
    routine: bool = False
    points: tuple[Points, ...] = ()

    def reaches(self, seat: Seat | None) -> bool:
        return self.audience is None or seat in self.audience


class Event(StoredValue, frozen=True):
    """Something that the rules did. Each game subclasses this once for each kind."""

    landmark: ClassVar[bool] = False
    """A turning point, such as the end of a round: posted even if the same player is still up."""

    routine: ClassVar[bool] = False
    """It concerns only its mover and those that it names, so others' panels may leave it out."""
    final: ClassVar[str] = ""
    """Why a move that leads to this cannot be undone: it shows, or might show, something hidden."""

    def tell(self) -> str:
        """One sentence or a few, naming seats with `who`."""
        raise NotImplementedError

    def detail(self) -> str:
        """The dice behind it, a line for each roll, for those who tap to see them."""
        return ""

    def postings(self) -> tuple[Posting, ...]:
        return ()

    def scored(self) -> tuple[Points, ...]:
        return ()

    def audience(self) -> tuple[Seat, ...] | None:
        """The seats that may hear this, or None for everyone, spectators included."""
        return None

    def alerted(self) -> tuple[Seat, ...]:
        """The seats of its audience that must hear of it at once, and not at their next turn."""
        return ()

    def line(self) -> Line:
        told = self.tell(), self.audience(), self.landmark, self.detail(), self.postings()
        return Line(*told, self.routine, self.scored())


class Secret(Event, frozen=True):
    """An event that one seat alone may hear."""

    seat: Seat

    def audience(self) -> tuple[Seat, ...]:
        return (self.seat,)
