"""All that there is to know of a game, secrets included."""

from games.core.seats import Seat
from games.core.stored import Stored, StoredValue
from games.tricks.data import HAND_SIZE, Card


class Turn(StoredValue, frozen=True):
    seat: Seat
    card: Card | None
    """None for a pass."""


class State(Stored):
    hands: list[list[Card]]
    deck: list[Card]
    discards: list[Card]
    trick: list[Turn]
    won: list[int]
    """How many tricks each seat has won."""
    tricks_played: int = 0
    turn: Seat = 0


def waiting(state: State) -> tuple[Seat, ...]:
    return (state.turn,) if state.tricks_played < HAND_SIZE else ()
