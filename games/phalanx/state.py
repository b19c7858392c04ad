"""Everything about a game of Phalanx, secrets included."""

from typing import Literal, TypeAlias

import msgspec

from games.core.seats import Seat
from games.core.stored import Stored, StoredValue
from games.phalanx.actions import Manoeuvre
from games.phalanx.data import Card, Square
from games.phalanx.pieces import OPENING, Field

Ending: TypeAlias = Literal["city-state", "army", "captures", "agreement", "lull"]


class LastMove(StoredValue, frozen=True):
    seat: Seat
    manoeuvre: Manoeuvre | None
    """None if a card was only discarded."""
    captured: tuple[Square, ...] = ()


class Player(Stored):
    hand: list[Card]
    """Oldest first."""
    shown: list[Card] = msgspec.field(default_factory=list)
    """The cards taken from the face-up row that everyone knows to be still in the hand."""


class State(Stored, kw_only=True):
    beaten_at: int = 0
    """An army with no more units than this has lost."""

    field: Field = OPENING
    players: list[Player]
    deck: list[Card]
    face_up: list[Card]
    discards: list[Card] = msgspec.field(default_factory=list)

    turn: Seat
    turns_played: int = 0
    may_defer: bool = True
    drawing: bool = False
    """A card has been played, and its player has yet to draw."""
    lull: int = 0
    """Turns since the last capture."""
    offer: Seat | None = None
    """Whose offer of a drawn game stands."""
    offered: tuple[Seat, ...] = ()
    """Who has made one in this lull."""
    last_move: LastMove | None = None
    ending: Ending | None = None
    winners: tuple[Seat, ...] = ()


def waiting(state: State) -> tuple[Seat, ...]:
    return () if state.ending else (state.turn,)
