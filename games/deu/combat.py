"""What comes of attackers, blockers and the Tactics played on them."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct, structs

from games.core.seats import Seat
from games.core.stored import StoredValue
from games.deu.cards import CLOSE_ORDER, ENTRENCHING, SHIELDING, UNITS, Card, Kind, Unit

FORCE_BONUS = 3
OVERRUN_BONUS = 2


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

    def clashes(self) -> list[Clash]:
        return [
            clash(fight, [p for p in self.plays if p.fight in (None, number)], self.encircling)
            for number, fight in enumerate(self.fights, 1)
        ]

    @property
    def damage(self) -> int:
        return sum(each.damage for each in self.clashes())


def clash(fight: Fight, plays: Iterable[Play] = (), encircling: bool = False) -> Clash:
    """`plays` are those that bear on this fight. Special Force comes first, then bonuses stack."""
    attacker = UNITS[fight.attacker]
    attack = defence = overrun = 0
    pinned = shielded = False
    blocker = UNITS[fight.blocker] if fight.blocker else None
    for play in plays:
        if play.card is Card.BLOODLUST and play.on_blocker:
            defence += FORCE_BONUS
        elif play.card is Card.BLOODLUST:
            attack += FORCE_BONUS
        elif play.card is Card.OVERRUN:
            overrun += OVERRUN_BONUS
        elif play.card is Card.TREACHEROUS_TERRAIN and attacker.kind in CLOSE_ORDER:
            attack += FORCE_BONUS
            pinned = True
        elif play.card in ENTRENCHING and blocker and blocker.kind is Kind.LIGHT_INFANTRY:
            defence += FORCE_BONUS
        elif play.card in SHIELDING and blocker and blocker.kind in CLOSE_ORDER:
            shielded = True
    if not blocker:
        damage = attacker.damage + overrun + encircling
        return Clash(fight, Outcome.UNBLOCKED, attack + attacker.force, damage=damage)
    attack += _force(attacker, blocker)
    defence += _force(blocker, attacker)
    evades = (shielded or attacker.kind in blocker.evades) and not pinned
    return Clash(fight, Outcome.EVADED if evades else _compare(attack, defence), attack, defence)


def _force(unit: Unit, enemy: Unit) -> int:
    return unit.special if enemy.kind in unit.beats else unit.force


def _compare(attack: int, defence: int) -> Outcome:
    if attack == defence:
        return Outcome.BOTH_DESTROYED
    return Outcome.ATTACKER_WINS if attack > defence else Outcome.BLOCKER_WINS
