"""Everything about a game of DEU, secrets included."""

from enum import StrEnum

from games.core.seats import Seat
from games.core.stored import Stored, StoredValue
from games.deu.actions import Action, Orders
from games.deu.army import Army
from games.deu.combat import Battle

STALEMATE = 20
"""Turns without a new low for either army, after which the larger one wins."""


class Phase(StrEnum):
    DRAW = "Draw"
    ORDERS = "Orders"
    RESPONSE = "Response"
    ARTILLERY = "Artillery"
    BLOCKS = "Blocks"
    TACTICS = "Tactics"
    CASUALTIES = "Casualties"
    ROUT = "Rout"
    STALEMATE = "Stalemate"


OVER = (Phase.ROUT, Phase.STALEMATE)
FIGHTING = (Phase.BLOCKS, Phase.TACTICS)
LOSING = (Phase.ARTILLERY, Phase.CASUALTIES)


class LastMove(StoredValue, frozen=True):
    seat: Seat
    action: Action
    """Sealed orders stand here as empty ones."""


class State(Stored, kw_only=True):
    mirrored: bool
    armies: tuple[Army, Army]
    attacker: Seat
    """Whose turn it is."""
    turn: int = 1
    phase: Phase = Phase.DRAW
    scouted: bool = False
    tracker: int = 0
    """Points toward seat 1, or if negative, toward seat 0."""
    orders: Orders | None = None
    """What is still sealed. Its cards stay in the hand until they are shown."""
    battle: Battle | None = None
    """Being fought, or else kept for show until the next orders are opened."""
    goes: int = 0
    """At Tactics, in this battle."""
    owed: int = 0
    """Casualties that the defender has to take."""
    quiet_turns: int = 0
    last_move: LastMove | None = None

    @property
    def defender(self) -> Seat:
        return 1 - self.attacker

    @property
    def up(self) -> Seat:
        if self.phase is Phase.TACTICS:
            return self.defender if self.goes % 2 else self.attacker
        return self.attacker if self.phase in (Phase.DRAW, Phase.ORDERS) else self.defender

    def encirclement(self, seat: Seat) -> int:
        """How far the tracker is on this seat's side. Above 0, the seat is encircled."""
        return self.tracker if seat else -self.tracker

    @property
    def winners(self) -> tuple[Seat, ...]:
        if self.phase is Phase.ROUT:
            return (self.defender,)
        first, second = self.armies
        if self.phase is Phase.STALEMATE and first.surviving != second.surviving:
            return (0 if first.surviving > second.surviving else 1,)
        return ()


def waiting(state: State) -> tuple[Seat, ...]:
    return () if state.phase in OVER else (state.up,)
