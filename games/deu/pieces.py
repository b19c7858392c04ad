"""What a battle is made of: its fights, the Tactics played, and each fight's outcome."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct, structs

from games.core.seats import Seat
from games.core.stored import StoredValue
from games.deu.data import Card


class Outcome(StrEnum):
    ATTACKER_WINS = "attacker wins"
    BLOCKER_WINS = "blocker wins"
    BOTH_DESTROYED = "both destroyed"
    EVADED = "evaded"
    UNBLOCKED = "unblocked"


class Fight(StoredValue, frozen=True, omit_defaults=True):
    attacker: Card
    blocker: Card | None = None


class Play(StoredValue, frozen=True, omit_defaults=True):
    """A Tactics card, and the unit chosen for it if it needs one."""

    card: Card
    fight: int | None = None
    """The number that the battlefield shows, from 1."""
    on_blocker: bool = False


class Clash(Struct, frozen=True):
    """A fight, worked out."""

    fight: Fight
    outcome: Outcome
    attack: int
    defence: int = 0
    damage: int = 0

    @property
    def attacker_dies(self) -> bool:
        return self.outcome in (Outcome.BLOCKER_WINS, Outcome.BOTH_DESTROYED)

    @property
    def blocker_dies(self) -> bool:
        return self.outcome in (Outcome.ATTACKER_WINS, Outcome.BOTH_DESTROYED)


class Effect(Struct, frozen=True):
    """What one Tactics card does to one fight."""

    card: Card
    attack: int
    defence: int
    damage: int
    shields: bool
    """It makes the blocker evade."""


class Battle(StoredValue, frozen=True):
    seat: Seat
    """Who attacks."""
    fights: tuple[Fight, ...]
    encircling: bool = False
    plays: tuple[Play, ...] = ()

    def blocked(self, blocks: Iterable[Fight]) -> "Battle":
        fights = list(self.fights)
        for block in blocks:
            fights[fights.index(Fight(block.attacker))] = block
        return structs.replace(self, fights=tuple(fights))

    def playing(self, plays: Iterable[Play]) -> "Battle":
        return structs.replace(self, plays=(*self.plays, *plays))
