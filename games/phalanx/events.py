"""What happens in a game of Phalanx, in words."""

from games.core.events import Event
from games.core.seats import Seat, who
from games.core.words import listed
from games.phalanx.actions import Advance, Manoeuvre, Move, Obstruct
from games.phalanx.components import Card, Square
from games.phalanx.field import Row, rival


def span(row: Row) -> str:
    return f"{row[0]}–{row[-1]}"


def deed(manoeuvre: Manoeuvre, captured: tuple[Square, ...]) -> str:
    """What its maker does, as the rest of a sentence."""
    taking = f", capturing on {listed(captured)}" if captured else ""
    match manoeuvre:
        case Move(card, unit, to):
            return f"moves {unit} to {to} with {card}{' and captures' if captured else ''}"
        case Advance(units):
            return f"advances {span(units)}{taking}"
        case Obstruct(to, lifted):
            return (
                f"moves an obstacle from {lifted} to {to}"
                if lifted
                else f"puts an obstacle on {to}"
            )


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
        return f"{who(self.seat)} {deed(self.manoeuvre, self.captured)}."


class Discarded(Event, frozen=True):
    seat: Seat
    card: Card

    def tell(self) -> str:
        return f"{who(self.seat)} makes no move, and discards {self.card}."


class DrewBlind(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} draws from the deck."


class Saw(Event, frozen=True):
    seat: Seat
    card: Card

    def tell(self) -> str:
        return f"The card is {self.card}."

    def audience(self) -> tuple[Seat, ...]:
        return (self.seat,)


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
