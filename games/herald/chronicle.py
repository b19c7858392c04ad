"""The public record of an Action Round."""

from games.core.events import Event
from games.core.seats import Seat, who
from games.core.stored import StoredValue
from games.core.words import listed
from games.herald.data import BATTLE_ARETE
from games.herald.printed.events import Delivered, StasisChecked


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
    seat: Seat
    rival: Seat
    goal: str

    def tell(self) -> str:
        return f"{who(self.seat)} prices {who(self.rival)} out of {self.goal}, for 1 Arête."


class Chronicle(StoredValue, frozen=True):
    round: int
    act: int
    battles: tuple[Battle, ...]
    """One may open the round, and another may follow the last round."""
    plays: tuple[Played, ...]
    order: tuple[Seat, ...]
    """Of the first wave of deliveries."""
    deliveries: tuple[Delivered, ...]
    priced_out: tuple[PricedOut, ...]
    opening: dict[str, int]
    """Each commodity's Hunger before the deliveries."""
    closing: dict[str, int]
    """And after the Stasis steps."""
    stasis: StasisChecked
    incomes: tuple[int, ...]
    """The change for each seat."""
    arete: tuple[int, ...]
    """The change for each seat, with Doom counted."""
    outlawed: bool
    """Whether this round's vote outlawed slavery."""
