"""What one seat, or a spectator, may know."""

from games.core.game import SeatView
from games.core.seats import Seat
from games.tricks.data import Card
from games.tricks.state import State, Turn, waiting


class View(SeatView, frozen=True):
    hand: tuple[Card, ...]
    trick: tuple[Turn, ...]
    won: tuple[int, ...]
    tricks_played: int


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        waiting=waiting(state),
        hand=() if seat is None else tuple(state.hands[seat]),
        trick=tuple(state.trick),
        won=tuple(state.won),
        tricks_played=state.tricks_played,
    )
