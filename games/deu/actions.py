"""The moves, in the order in which a turn meets them."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from games.deu.cards import Card
from games.deu.combat import Fight, Play


class Sight(StrEnum):
    ENEMY_HAND = "enemy hand"
    ENEMY_PILE = "enemy Draw pile"
    OWN_PILE = "own Draw pile"


class Scout(Struct, frozen=True, tag="scout"):
    unit: Card
    at: Sight


class Draw(Struct, frozen=True, tag="draw"):
    discards: tuple[Card, ...] = ()


class Rally(Struct, frozen=True, tag="rally"):
    card: Card


class Reserves(Struct, frozen=True, tag="reserves"):
    pass


class Orders(Struct, frozen=True, tag="orders"):
    attackers: tuple[Card, ...] = ()
    flankers: tuple[Card, ...] = ()
    artillery: Card | None = None
    passing: bool = False
    """The attacker gives up the first go at Tactics."""


class Respond(Struct, frozen=True, tag="respond"):
    difficult_terrain: bool = False


class Block(Struct, frozen=True, tag="block"):
    blocks: tuple[Fight, ...] = ()


class Tactics(Struct, frozen=True, tag="tactics"):
    plays: tuple[Play, ...] = ()


class Lose(Struct, frozen=True, tag="lose"):
    from_hand: tuple[Card, ...] = ()
    """The other casualties come off the Draw pile."""


Action: TypeAlias = Scout | Draw | Rally | Reserves | Orders | Respond | Block | Tactics | Lose
