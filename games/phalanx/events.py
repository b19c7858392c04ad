"""What happens in a game of Phalanx, in words."""

from games.core.events import Event, Points, Secret
from games.core.seats import Seat, who
from games.core.words import counted
from games.phalanx.actions import Manoeuvre
from games.phalanx.data import Card, Square
from games.phalanx.pieces import rival
from games.phalanx.words import manoeuvring


class Mustered(Event, frozen=True):
    units: tuple[int, ...]

    def tell(self) -> str:
        return f"{who(0)} has {self.units[0]} units, and {who(1)} has {self.units[1]}."

    def scored(self) -> tuple[Points, ...]:
        return tuple(Points(seat, units, "starting units") for seat, units in enumerate(self.units))


class Tossed(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} wins the toss, and may move first or go second."


class Deferred(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} lets {who(rival(self.seat))} start."


class Manoeuvred(Event, frozen=True):
    seat: Seat
    manoeuvre: Manoeuvre
    captured: tuple[Square, ...]

    def tell(self) -> str:
        loss = f": {who(rival(self.seat))} loses {counted(len(self.captured), 'unit')}"
        deed = f"{who(self.seat)} {manoeuvring(self.manoeuvre, self.captured)}"
        return f"{deed}{loss if self.captured else ''}."

    def scored(self) -> tuple[Points, ...]:
        return (Points(rival(self.seat), -len(self.captured), "lost"),) if self.captured else ()


class Discarded(Event, frozen=True):
    seat: Seat
    card: Card

    def tell(self) -> str:
        return f"{who(self.seat)} makes no move, and discards {self.card}."


class DrewBlind(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} draws from the deck."


class Saw(Secret, frozen=True):
    card: Card

    def tell(self) -> str:
        return f"The card is {self.card}."


class Picked(Event, frozen=True):
    seat: Seat
    card: Card
    replacement: Card

    def tell(self) -> str:
        return f"{who(self.seat)} takes the face-up {self.card}; {self.replacement} is turned up."


class Replenished(Event, frozen=True):
    def tell(self) -> str:
        return "The deck is spent, and the discards refill it."


class Offered(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} offers a draw."


class Declined(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} declines the draw."


class Accepted(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} accepts the draw."
