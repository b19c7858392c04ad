"""The moves that a player can make. A unit is named by the hex that it stands on."""

from typing import TypeAlias

from games.core.deals import Exchange
from games.core.seats import Seat
from games.core.stored import StoredValue
from games.triumph.geometry import Hex
from games.triumph.pieces import Stance
from games.triumph.printed.pieces import Held


class _Tagged(StoredValue, frozen=True, tag=True):
    pass


class Muster(_Tagged, frozen=True):
    army: str


class ChangeEnemy(_Tagged, frozen=True):
    enemy: Seat


class Cast(_Tagged, frozen=True):
    """A ward on a friend, or a bolt at anyone else."""

    target: Hex


class Move(_Tagged, frozen=True):
    unit: Hex
    to: Hex


class Advance(_Tagged, frozen=True):
    """A unit that is not in contact, and has no move here, holds its ground for this turn."""

    goal: Seat | Hex
    """A rival, who becomes the enemy, or the centre of an objective."""
    moves: tuple[Move, ...]


class Shoot(_Tagged, frozen=True):
    unit: Hex
    target: Hex


class ShootAll(_Tagged, frozen=True):
    enemy: Seat
    shots: tuple[Shoot, ...]


class Charge(_Tagged, frozen=True):
    unit: Hex
    target: Hex


class ChargeAll(_Tagged, frozen=True):
    enemy: Seat
    charges: tuple[Charge, ...]


class Fight(_Tagged, frozen=True):
    unit: Hex
    target: Hex
    to: Hex
    """Where the unit piles in, or where it stands."""


class EndTurn(_Tagged, frozen=True):
    enemy: Seat
    """For whatever is left of the Combat phase."""


class Play(_Tagged, frozen=True):
    card: str
    target: Seat | Hex | None = None


class Discard(_Tagged, frozen=True):
    cards: tuple[str, ...]


class Prepare(_Tagged, frozen=True):
    """Arm a card, disarm it, or mark it to keep."""

    old: Held
    new: Held


class TakeStance(_Tagged, frozen=True):
    stance: Stance


TurnAction: TypeAlias = (
    ChangeEnemy
    | Cast
    | Move
    | Advance
    | Shoot
    | ShootAll
    | Charge
    | ChargeAll
    | Fight
    | EndTurn
    | Play
)
"""What the active player does in front of everyone."""

Action: TypeAlias = TurnAction | Muster | Discard | Prepare | TakeStance | Exchange
