"""What an attack must roll, and how it is likely to go. Armed cards play no part in this."""

from functools import cache
from math import comb

from msgspec import Struct

from games.triumph.data import BLOODLUST, SHIELDS, Weapon
from games.triumph.pieces import Board, Unit


class Needs(Struct, frozen=True):
    attacks: int
    hit: int
    wound: int
    save: int


class Odds(Struct, frozen=True):
    wounds: float
    kill: float

    def worth(self, target: Unit) -> float:
        """The bounty to be expected: now from a kill, and later from wounds, at half rate."""
        share = self.wounds / target.strength
        return target.profile.points * (self.kill + share) / 2


def needs(board: Board, attacker: Unit, weapon: Weapon, target: Unit) -> Needs:
    """A 1 always fails."""
    shelter = board.terrain.shelters(target.hex) + target.warded
    shelter += board.has_boon(target.seat, SHIELDS)
    return Needs(
        attacks=attacker.models * weapon.attacks,
        hit=max(weapon.hit - board.has_boon(attacker.seat, BLOODLUST), 2),
        wound=weapon.wound,
        save=max(target.profile.save + weapon.rend - shelter, 2),
    )


def of_attack(board: Board, attacker: Unit, weapon: Weapon, target: Unit) -> Odds:
    return _odds(wound_chances(board, attacker, weapon, target))


def wound_chances(board: Board, attacker: Unit, weapon: Weapon, target: Unit) -> tuple[float, ...]:
    """The chance of each number of wounds, from none up to all that the target has."""
    return _wound_chances(needs(board, attacker, weapon, target), weapon.damage, target.strength)


@cache
def two_dice(needed: int) -> float:
    return sum(a + b >= needed for a in range(1, 7) for b in range(1, 7)) / 36


def one_die(needed: int) -> float:
    return min(max(7 - needed, 0), 6) / 6


@cache
def _wound_chances(needs: Needs, damage: int, strength: int) -> tuple[float, ...]:
    each = one_die(needs.hit) * one_die(needs.wound) * (1 - one_die(needs.save))
    chances = [0.0] * (strength + 1)
    for n in range(needs.attacks + 1):
        chance = comb(needs.attacks, n) * each**n * (1 - each) ** (needs.attacks - n)
        chances[min(n * damage, strength)] += chance
    return tuple(chances)


@cache
def _odds(chances: tuple[float, ...]) -> Odds:
    return Odds(wounds=sum(n * chance for n, chance in enumerate(chances)), kill=chances[-1])
