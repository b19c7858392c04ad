"""Everything about Control's table, secrets included."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import field

from games.core.seats import REFEREE, Seat, who
from games.core.stored import Stored
from games.core.words import counted, listed
from games.herald.control.pieces import Attempt, Merit, RoundRecord, Success
from games.herald.printed.state import Economy

_TRADE, _SPECIAL_ACTIONS, _FOILING = "trade", "special actions", "foiling a rival"


class Phase(StrEnum):
    SETUP = "Setting up"
    DIPLOMACY = "Diplomacy Round"
    ACTION = "Action Round"
    CLOSED = "Round closed"
    OVER = "Over"


class Contest(Stored):
    """A roll that waits for Tyche."""

    attempt: Attempt
    tyche: dict[Seat, int | None]
    """For each side that rolls: None until it has chosen."""

    @property
    def silent(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, tyche in self.tyche.items() if tyche is None)


class State(Stored, kw_only=True):
    economy: Economy
    deeds: list[RoundRecord]
    """By seat."""
    harvests: dict[Seat, dict[str, int]] = field(default_factory=dict)
    """What each upkeep pays, to the factions that have one."""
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

    @property
    def seats(self) -> range:
        return range(len(self.economy.factions))

    def next_number(self) -> int:
        self.numbered += 1
        return self.numbered

    def merits(self) -> tuple[Merit, ...]:
        """The awards that the round's records suggest, less those that Control has made."""
        return tuple(m for m in _merits(self.deeds) if m.kind not in self.deeds[m.seat].awarded)


def waiting(state: State) -> tuple[Seat, ...]:
    if state.phase is Phase.OVER:
        return ()
    return REFEREE, *sorted({seat for each in state.contests.values() for seat in each.silent})


def _merits(records: Sequence[RoundRecord]) -> Iterator[Merit]:
    for seat, own in enumerate(records):
        if own.trade == max(1, *(each.trade for each in records)):
            yield Merit(seat, _TRADE, f"Goals worth {own.trade} income, and nobody has more")
        if own.successes == max(1, *(each.successes for each in records)):
            rolls = counted(own.successes, "successful roll")
            yield Merit(seat, _SPECIAL_ACTIONS, f"{rolls}, and nobody has more")
        if own.foiled:
            yield Merit(seat, _FOILING, f"Priced out the {listed(map(who, own.foiled))}")
