"""The four moves. They name pieces by what they are, never by where they stand."""

from typing import TypeAlias

from games.core.seats import Seat
from games.core.stored import StoredValue
from games.iliad.data import Card, Victory
from games.iliad.pieces import Elephant, Host, Piece


class Attacker(StoredValue, frozen=True, omit_defaults=True):
    card: Card
    mount: Elephant | None = None
    from_hand: bool = False


class Target(StoredValue, frozen=True, omit_defaults=True):
    seat: Seat
    piece: Piece
    """As the attacker sees it, so a Horse is face down."""
    front: bool = False
    """Strike the front rank of a phalanx, not the rear."""


class Deploy(StoredValue, frozen=True, tag="deploy"):
    card: Card
    onto: Host | None = None


class Attack(StoredValue, frozen=True, tag="attack"):
    attacker: Attacker
    target: Target


class Pass(StoredValue, frozen=True, tag="pass"):
    pass


class Take(StoredValue, frozen=True, tag="take"):
    card: Victory


Action: TypeAlias = Deploy | Attack | Pass | Take
