"""The moves, in the order in which a turn meets them."""

from enum import StrEnum
from typing import TypeAlias

from games.core.stored import StoredValue
from games.deu.data import Card
from games.deu.pieces import Fight, Play


class Sight(StrEnum):
    ENEMY_HAND = "enemy hand"
    ENEMY_PILE = "enemy Draw pile"
    OWN_PILE = "own Draw pile"


class Scout(StoredValue, frozen=True, tag="scout"):
    unit: Card
    at: Sight


class Draw(StoredValue, frozen=True, tag="draw"):
    discards: tuple[Card, ...] = ()


class Rally(StoredValue, frozen=True, tag="rally"):
    card: Card


class Reserves(StoredValue, frozen=True, tag="reserves"):
    pass


class Orders(StoredValue, frozen=True, tag="orders"):
    attackers: tuple[Card, ...] = ()
    flankers: tuple[Card, ...] = ()
    artillery: Card | None = None
    passing: bool = False
    """The attacker gives up the first go at Tactics."""


class Respond(StoredValue, frozen=True, tag="respond"):
    difficult_terrain: bool = False


class Block(StoredValue, frozen=True, tag="block"):
    blocks: tuple[Fight, ...] = ()


class Tactics(StoredValue, frozen=True, tag="tactics"):
    plays: tuple[Play, ...] = ()


class Lose(StoredValue, frozen=True, tag="lose"):
    from_hand: tuple[Card, ...] = ()
    """The other casualties come off the Draw pile."""


Action: TypeAlias = Scout | Draw | Rally | Reserves | Orders | Respond | Block | Tactics | Lose
