"""Suggestions for Arête, from the round's record."""

from collections.abc import Iterator, Sequence

from games.core.seats import Seat, who
from games.core.stored import StoredValue
from games.core.words import counted, listed
from games.herald.control.state import Deeds

TRADE, INTRIGUE, FOILING = "trade", "special actions", "foiling a rival"


class Merit(StoredValue, frozen=True):
    """It is worth 1 Arête."""

    seat: Seat
    kind: str
    evidence: str
    """For Control alone."""


def suggested(deeds: Sequence[Deeds]) -> tuple[Merit, ...]:
    return tuple(each for each in _earned(deeds) if each.kind not in deeds[each.seat].awarded)


def _earned(deeds: Sequence[Deeds]) -> Iterator[Merit]:
    for seat, own in enumerate(deeds):
        if own.trade == max(1, *(each.trade for each in deeds)):
            yield Merit(seat, TRADE, f"Goals worth {own.trade} income, and nobody has more")
        if own.successes == max(1, *(each.successes for each in deeds)):
            rolls = counted(own.successes, "successful roll")
            yield Merit(seat, INTRIGUE, f"{rolls}, and nobody has more")
        if own.foiled:
            yield Merit(seat, FOILING, f"Priced out the {listed(map(who, own.foiled))}")
