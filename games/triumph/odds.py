"""What an attack must roll, and how it is likely to go. Armed cards play no part in this."""

from functools import cache
from math import comb

from msgspec import Struct

from games.triumph.board import Board, Unit
from games.triumph.cards import BLOODLUST, SHIELDS
from games.triumph.roster import Weapon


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
    return _odds(needs(board, attacker, weapon, target), weapon.damage, target.strength)


def of_d3(target: Unit, bonus: int) -> Odds:
    """D3 wounds and a bonus, with no save."""
    wounds = [min(roll + bonus, target.strength) for roll in (1, 2, 3)]
    return Odds(wounds=sum(wounds) / 3, kill=wounds.count(target.strength) / 3)


@cache
def two_dice(needed: int) -> float:
    return sum(a + b >= needed for a in range(1, 7) for b in range(1, 7)) / 36


def one_die(needed: int) -> float:
    return min(max(7 - needed, 0), 6) / 6


@cache
def _odds(needs: Needs, damage: int, strength: int) -> Odds:
    each = one_die(needs.hit) * one_die(needs.wound) * (1 - one_die(needs.save))
    outcomes = [
        (comb(needs.attacks, n) * each**n * (1 - each) ** (needs.attacks - n), n * damage)
        for n in range(needs.attacks + 1)
    ]
    return Odds(
        wounds=sum(chance * min(wounds, strength) for chance, wounds in outcomes),
        kill=sum(chance for chance, wounds in outcomes if wounds >= strength),
    )
