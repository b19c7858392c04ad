"""What happens in the race, in words, apart from the printed economy's events."""

from typing import ClassVar

from games.core.events import Event, Secret
from games.core.seats import Seat, who
from games.core.words import listed, signed
from games.herald.data import BATTLE_ARETE, ROUNDS
from games.herald.pieces import Orders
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
    routine: ClassVar[bool] = True
    final: ClassVar[str] = "Sealed orders are changed on your panel, not undone."
    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} is Ready."


class Voted(Event, frozen=True):
    routine: ClassVar[bool] = True
    seat: Seat
    outlaw: bool

    def tell(self) -> str:
        return f"{who(self.seat)} votes {'to outlaw' if self.outlaw else 'to keep'} slavery."


class NewHome(Event, frozen=True):
    routine: ClassVar[bool] = True
    seat: Seat
    good: str

    def tell(self) -> str:
        return f"{who(self.seat)} will harvest {self.good} from the next round."


class Resolved(Event, frozen=True):
    routine: ClassVar[bool] = True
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


class Battle(Event, frozen=True):
    blamed: tuple[Seat, ...]
    """Those who had fed Atlantis least."""
    stasis: int
    """What Stasis went back to."""

    def tell(self) -> str:
        return (
            f"Stasis battle! All lose half their Talents, and feeding Atlantis least costs "
            f"{listed(map(who, self.blamed))} {BATTLE_ARETE} Arête. Stasis is {self.stasis} again."
        )


class Played(Event, frozen=True):
    routine: ClassVar[bool] = True
    seat: Seat | None
    """None when an unopposed card was aimed at a rival, and no 13 gave its player away."""
    card: str
    target: Seat | None
    success: bool
    dice: tuple[int, ...] = ()
    against: tuple[int, ...] = ()
    """The target's dice, in an opposed roll."""

    def tell(self) -> str:
        actor = "Someone" if self.seat is None else who(self.seat)
        aim = "" if self.target is None else f" on {who(self.target)}"
        totals = " against ".join(str(sum(dice)) for dice in (self.dice, self.against) if dice)
        outcome = "it works" if self.success else "it fails"
        return f"{actor} plays {self.card}{aim}" + (f": {totals}, {outcome}." if totals else ".")

    def detail(self) -> str:
        rolls = (" ".join(map(str, dice)) for dice in (self.dice, self.against) if dice)
        return f"{self.card}: {' against '.join(rolls)}" if self.dice else ""


class PricedOut(Event, frozen=True):
    routine: ClassVar[bool] = True
    seat: Seat
    rival: Seat
    goal: str

    def tell(self) -> str:
        return f"{who(self.seat)} prices {who(self.rival)} out of {self.goal}, for 1 Arête."
