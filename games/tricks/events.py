"""What happens, in words."""

from typing import ClassVar

from games.core.events import Event, Gist, Points, Secret
from games.core.seats import Seat, who
from games.core.words import listed
from games.tricks.data import Card


class Dealt(Secret, frozen=True):
    cards: tuple[Card, ...]

    def tell(self) -> str:
        return f"You are dealt {listed(self.cards)}."


class Played(Event, frozen=True):
    seat: Seat
    card: Card

    def tell(self) -> str:
        return f"{who(self.seat)} plays {self.card}."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "play", str(self.card)),)


class Passed(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} passes."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "pass"),)


class TrickEnded(Event, frozen=True):
    landmark: ClassVar[bool] = True
    winner: Seat | None

    def tell(self) -> str:
        if self.winner is None:
            return "Everyone has passed, so nobody wins the trick."
        return f"{who(self.winner)} wins the trick: +1."

    def scored(self) -> tuple[Points, ...]:
        return () if self.winner is None else (Points(self.winner, 1, "won"),)
