"""What happens in a game of Phalanx, in words."""

from games.core.events import Event, Gist, Points, Secret
from games.core.scores import AT_THE_START
from games.core.seats import Seat, who
from games.core.words import counted
from games.phalanx.actions import Advance, Manoeuvre, Move, Obstruct
from games.phalanx.data import Card, Square
from games.phalanx.pieces import rival
from games.phalanx.words import manoeuvring, span


class Mustered(Event, frozen=True):
    units: tuple[int, ...]

    def tell(self) -> str:
        return f"{who(0)} has {self.units[0]} units, and {who(1)} has {self.units[1]}."

    def scored(self) -> tuple[Points, ...]:
        return tuple(Points(seat, units, AT_THE_START) for seat, units in enumerate(self.units))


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
        loss = Points(rival(self.seat), -len(self.captured), "captured by the enemy")
        return (loss,) if self.captured else ()

    def gists(self) -> tuple[Gist, ...]:
        if self.captured:
            return ()
        match self.manoeuvre:
            case Move(card, unit, to):
                return (Gist(self.seat, "move", f"{unit} to {to} with {card}"),)
            case Advance(units):
                return (Gist(self.seat, "advance", span(units)),)
            case Obstruct(to, _):
                return (Gist(self.seat, "put", f"an obstacle on {to}"),)


class Discarded(Event, frozen=True):
    seat: Seat
    card: Card

    def tell(self) -> str:
        return f"{who(self.seat)} makes no move, and discards {self.card}."

    def gists(self) -> tuple[Gist, ...]:
        return Gist(self.seat, "make", "no move"), Gist(self.seat, "discard", self.card)


class DrewBlind(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} draws from the deck."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "draw", "card", 1),)


class Saw(Secret, frozen=True):
    card: Card

    def tell(self) -> str:
        return f"The card is {self.card}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, DrewBlind)


class Picked(Event, frozen=True):
    seat: Seat
    card: Card
    replacement: Card

    def tell(self) -> str:
        return f"{who(self.seat)} takes the face-up {self.card}; {self.replacement} is turned up."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "take", f"the face-up {self.card}"),)


class Replenished(Event, frozen=True):
    def tell(self) -> str:
        return "The deck is spent, and the discards refill it."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, DrewBlind | Picked)


class Offered(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} offers a draw."

    def involved(self) -> tuple[Seat, ...]:
        return (rival(self.seat),)


class Declined(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} declines the draw."

    def involved(self) -> tuple[Seat, ...]:
        return (rival(self.seat),)


class Accepted(Event, frozen=True):
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} accepts the draw."

    def involved(self) -> tuple[Seat, ...]:
        return (rival(self.seat),)
