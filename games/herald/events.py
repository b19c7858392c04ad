"""What happens in the race, in words, apart from the chronicle's entries and the economy's."""

from typing import ClassVar

from games.core.events import Event, Secret
from games.core.seats import Seat, who
from games.core.words import listed, signed
from games.herald.data import ROUNDS
from games.herald.orders import Orders
from games.herald.printed.words import numeral


class RoundBegan(Event, frozen=True):
    round: int
    act: int
    first: Seat
    voting: bool
    battle_due: bool

    def tell(self) -> str:
        return (
            f"Act {numeral(self.act)}, round {self.round} of {ROUNDS}. "
            f"Deliveries will start with {who(self.first)}."
            + " A Stasis battle will come first." * self.battle_due
            + " A majority may now outlaw slavery." * self.voting
        )


class Sealed(Secret, frozen=True):
    orders: Orders

    def tell(self) -> str:
        return f"{who(self.seat)} seals orders: {self.orders}"


class Readied(Event, frozen=True):
    final: ClassVar[str] = "Sealed orders are changed on your panel, not undone."
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} is Ready."


class Voted(Event, frozen=True):
    seat: Seat
    outlaw: bool

    def tell(self) -> str:
        return f"{who(self.seat)} votes {'to outlaw' if self.outlaw else 'to keep'} slavery."


class NewHome(Event, frozen=True):
    seat: Seat
    good: str

    def tell(self) -> str:
        return f"{who(self.seat)} will harvest {self.good} from the next round."


class Resolved(Event, frozen=True):
    landmark: ClassVar[bool] = True
    final: ClassVar[str] = "It opened everyone’s orders."
    round: int

    def tell(self) -> str:
        return f"The orders of round {self.round} are opened."


class Standings(Event, frozen=True):
    arete: tuple[int, ...]

    def tell(self) -> str:
        ranked = sorted(enumerate(self.arete), key=lambda entry: -entry[1])
        return f"Arête: {listed(f'{who(seat)} {signed(n)}' for seat, n in ranked)}."


class Reported(Secret, frozen=True):
    """What an Action Round did to one faction that the table did not see."""

    notes: tuple[str, ...]

    def tell(self) -> str:
        return f"For {who(self.seat)} alone: {' '.join(self.notes)}"
