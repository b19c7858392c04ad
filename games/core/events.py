"""What happened, and who may hear of it."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import structs

from games.core.seats import Seat, quotes, seats_named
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


class Gist(StoredValue, frozen=True, omit_defaults=True):
    """What a seat did, in few enough words to be added up with the rest of its turn.

    Gist(1, "slay", "unit", 2) reads "Nestor slays 2 units", and Gist(1, "be", "Ready") reads
    "Nestor is Ready". With no verb it adds no words, as for a line that only begins a turn.
    """

    seat: Seat | None
    """None if the table does not know who it was."""
    verb: str = ""
    """As it is after "they", such as "move" or "turn on"."""
    what: str = ""
    count: int = 0
    """If there is one, `what` is a noun in the singular, and like gists are added together."""
    plural: str = ""


class Line(StoredValue, frozen=True, omit_defaults=True):
    """An event in words, with the facts that decide who is shown it and how.

    The log keeps these, so reading it never needs old rules.
    """

    text: str
    audience: tuple[Seat, ...] | None = None
    landmark: bool = False
    detail: str = ""
    postings: tuple[Posting, ...] = ()
    points: tuple[Points, ...] = ()
    concerns: tuple[Seat, ...] = ()
    cause: int | None = None
    """The place, among the lines of its entry, of the one that it follows from."""
    gists: tuple[Gist, ...] = ()
    quotes: bool = False
    """It has someone's own words in it."""

    def reaches(self, seat: Seat | None) -> bool:
        return self.audience is None or seat in self.audience


class Event(StoredValue, frozen=True):
    """Something that the rules did. Each game subclasses this once for each kind."""

    landmark: ClassVar[bool] = False
    """A turning point, such as the end of a round: posted even if the same player is still up."""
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

    def involved(self) -> tuple[Seat, ...]:
        """The seats that it concerns although it does not name them, such as a unit's owner."""
        return ()

    def follows_from(self, earlier: "Event") -> bool:
        """Whether that earlier event of the same move could be its cause. The latest one is."""
        return False

    def gists(self) -> tuple[Gist, ...]:
        """How a long story may sum it up, for a reader whom it does not concern.

        An event with none is always shown, unless it follows from one that is summed up.
        """
        return ()

    def line(self) -> Line:
        """It has no cause yet: see `lines_of`."""
        line = notice(self.tell(), self.audience(), landmark=self.landmark)
        return structs.replace(
            line,
            detail=self.detail(),
            postings=self.postings(),
            points=self.scored(),
            concerns=tuple(sorted({*line.concerns, *self.involved()})),
            gists=self.gists(),
        )


class Secret(Event, frozen=True):
    """An event that one seat alone may hear."""

    seat: Seat

    def audience(self) -> tuple[Seat, ...]:
        return (self.seat,)


def lines_of(events: Sequence[Event]) -> list[Line]:
    """The lines of one move's events, each with its cause."""
    lines = []
    for place, event in enumerate(events):
        causes = (n for n in reversed(range(place)) if event.follows_from(events[n]))
        lines.append(structs.replace(event.line(), cause=next(causes, None)))
    return lines


def notice(text: str, audience: tuple[Seat, ...] | None = None, *, landmark: bool = False) -> Line:
    """A line that is only words, such as news of the table. It concerns whom it names or is for."""
    concerned = tuple(sorted({*seats_named(text), *(audience or ())}))
    return Line(text, audience, landmark, concerns=concerned, quotes=quotes(text))
