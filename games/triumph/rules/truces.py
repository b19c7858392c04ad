"""Truces, which are watched and never enforced."""

from collections.abc import Iterator

from msgspec import structs

from games.core.events import Event
from games.core.seats import Seat
from games.triumph.events.turns import TruceEnded
from games.triumph.pieces import Truce
from games.triumph.printed.pieces import Phase
from games.triumph.state import State
from games.triumph.view import View

TRUCE = "truce"


def is_untouched(phase: Phase, enemy_fixed: bool) -> bool:
    """A turn in which nothing has happened yet is still its player's next turn."""
    return phase is Phase.HERO and not enemy_fixed


def has_promised(view: View, rival: Seat) -> bool:
    return any(truce.pledger == view.seat and truce.spared == rival for truce in view.truces)


def has_betrayed(view: View, pledger: Seat, spared: Seat) -> bool:
    """Only the two of them know."""
    return any(truce.pledger == pledger and truce.spared == spared for truce in view.broken_truces)


def begin_turn(state: State) -> None:
    """The truces that the active player has promised start to run."""
    state.truces = [
        structs.replace(truce, running=truce.pledger == state.active) for truce in state.truces
    ]


def breach(state: State, victim: Seat) -> Iterator[Event]:
    """The active player attacks, which breaks any truce that they owe the victim."""
    broken = [truce for truce in state.truces if truce.running and truce.spared == victim]
    state.broken_truces += broken
    yield from _end(state, broken, False)


def end_turn(state: State) -> Iterator[Event]:
    """The truces that the active player has not broken are kept."""
    yield from _end(state, [truce for truce in state.truces if truce.running], True)


def _end(state: State, truces: list[Truce], kept: bool) -> Iterator[Event]:
    for truce in truces:
        state.truces.remove(truce)
        yield TruceEnded(truce.deal, truce.pledger, kept, truce.spared)
