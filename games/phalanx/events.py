"""What happens in a game of Phalanx, in words."""

from typing import ClassVar

from games.core.events import Event, Secret
from games.core.seats import Seat, who
from games.phalanx.actions import Manoeuvre
from games.phalanx.data import Card, Square
from games.phalanx.pieces import rival
from games.phalanx.words import manoeuvring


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
        return f"{who(self.seat)} {manoeuvring(self.manoeuvre, self.captured)}."


class Discarded(Event, frozen=True):
    seat: Seat
    card: Card

    def tell(self) -> str:
        return f"{who(self.seat)} makes no move, and discards {self.card}."


class DrewBlind(Event, frozen=True):
    routine: ClassVar[bool] = True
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
    routine: ClassVar[bool] = True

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
