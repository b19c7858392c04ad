"""What Control's events have in common: who hears them, and what they put in the ledger."""

from collections.abc import Mapping
from typing import ClassVar

from games.core.events import Event, Points, Posting
from games.core.seats import REFEREE, Seat
from games.herald.printed.data import ARETE


def gains(seat: Seat, bundle: Mapping[str, int], times: int = 1) -> tuple[Posting, ...]:
    return tuple(Posting(seat, item, n * times) for item, n in bundle.items() if n)


def arete_posted(event: Event, cause: str) -> tuple[Points, ...]:
    return tuple(Points(p.seat, p.amount, cause) for p in event.postings() if p.item == ARETE)


class News(Event, frozen=True):
    """The thread is told at once, with the board."""

    landmark: ClassVar[bool] = True


class FactionSecret(Event, frozen=True):
    """Between one faction and Control."""

    seat: Seat

    def audience(self) -> tuple[Seat, ...]:
        return self.seat, REFEREE
