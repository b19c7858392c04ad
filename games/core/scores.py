"""Scores, and where each point of them came from."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.core.events import Line
from games.core.seats import Seat, who
from games.core.words import signed

View = TypeVar("View")

UNTOLD = "earlier in the game"
"""The cause given for points that were scored under a release which stored no causes."""
AT_THE_START = "at the start"
"""The cause of what a seat has before the first move."""


@dataclass(frozen=True)
class Scoring(Generic[View]):
    unit: str
    """What is counted, in the plural."""
    of: Callable[[View], Sequence[int]]
    """Each seat's score. Scores are public, and equal the sum of what events have `scored`."""
    tie_break: Callable[[View, Seat], int] = lambda _view, _seat: 0
    """What orders equal scores, the highest first, as the game's pictures do."""

    def breakdown(self, view: View, lines: Iterable[Line]) -> list[str]:
        """A line for each seat, the highest first, from what the moves in force have told."""
        scores = self.of(view)
        causes = [Counter[str]() for _ in scores]
        for points in (each for line in lines for each in line.points):
            causes[points.seat][points.cause] += points.amount
        told = []
        ranks = {seat: (-score, -self.tie_break(view, seat)) for seat, score in enumerate(scores)}
        for seat in sorted(ranks, key=lambda seat: ranks[seat]):
            parts = {UNTOLD: scores[seat] - causes[seat].total(), **causes[seat]}
            listing = ", ".join(_part(cause, n) for cause, n in parts.items() if n)
            score = f"{who(seat)} {signed(scores[seat])}"
            told.append(f"{score}: {listing}" if listing else score)
        return told


def _part(cause: str, amount: int) -> str:
    return f"{amount} {cause}" if cause == AT_THE_START else f"{cause} {gained(amount)}"


def gained(amount: int) -> str:
    """An amount with its sign: '+2' or '−4'."""
    return f"+{signed(amount)}" if amount >= 0 else signed(amount)
