"""Everything on Trade Control's desk, secrets included."""

from enum import StrEnum

from msgspec import field

from games.core.seats import REFEREE, Seat
from games.core.stored import Stored, StoredValue
from games.herald.printed.state import Economy


class Phase(StrEnum):
    SETUP = "Setting up"
    DIPLOMACY = "Diplomacy Round"
    ACTION = "Action Round"
    CLOSED = "Round closed"
    OVER = "Over"


class Attempt(StoredValue, frozen=True):
    """A card that has been played, or a creative action."""

    seat: Seat
    target: Seat | None = None
    card: str = ""
    note: int = 0
    """A creative action's words."""


class Contest(Stored):
    """A roll that waits for Tyche."""

    attempt: Attempt
    tyche: dict[Seat, int | None]
    """For each side that rolls: None until it has chosen."""

    @property
    def silent(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, tyche in self.tyche.items() if tyche is None)


class Success(StoredValue, frozen=True):
    """It has worked, and Control has yet to carry it out."""

    attempt: Attempt
    alike: int = 1


class Deeds(Stored):
    """A faction's record since the Action Round opened."""

    trade: int = 0
    """The income that its goals earn."""
    successes: int = 0
    foiled: list[Seat] = field(default_factory=list)
    awarded: list[str] = field(default_factory=list)


class State(Stored, kw_only=True):
    economy: Economy
    deeds: list[Deeds]
    phase: Phase = Phase.SETUP
    round: int = 0
    battle: bool = False
    """A Stasis battle is being fought, and its result is not yet in."""
    feeders: dict[str, list[Seat]] = field(default_factory=dict)
    """Who has fed each track this round, once for each delivery."""
    numbered: int = 0
    """Plans and contests share one count. It counts nothing secret."""
    plans: dict[int, Attempt] = field(default_factory=dict)
    contests: dict[int, Contest] = field(default_factory=dict)
    successes: list[Success] = field(default_factory=list)

    def next_number(self) -> int:
        self.numbered += 1
        return self.numbered


def waiting(state: State) -> tuple[Seat, ...]:
    if state.phase is Phase.OVER:
        return ()
    return REFEREE, *sorted({seat for each in state.contests.values() for seat in each.silent})
