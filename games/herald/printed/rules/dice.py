"""Special Action rolls, and their exact odds."""

from collections import Counter
from fractions import Fraction
from functools import cache

from games.core.chance import Chance
from games.core.game import Options
from games.herald.printed.data import DICE, UNLUCKY
from games.herald.printed.pieces import Throw


def is_mutual(options: Options) -> bool:
    """Whether the target's 13 fails an opposed action too."""
    return options["thirteen"] == "either"


def succeeds(total: int, against: int | None, *, mutual: bool) -> bool:
    """`against` is None when unopposed. If the 13 is not `mutual`, a target who rolls it loses."""
    if total == UNLUCKY:
        return False
    if against == UNLUCKY:
        return not mutual
    return against is None or total > against


def throw(extra: int, target_extra: int | None, chance: Chance, *, mutual: bool) -> Throw:
    """Each side adds its extra dice, from Tyche or a Hero. No `target_extra` means unopposed."""
    dice = tuple(chance.die() for _ in range(DICE + extra))
    if target_extra is None:
        return Throw(dice, (), succeeds(sum(dice), None, mutual=mutual))
    against = tuple(chance.die() for _ in range(DICE + target_extra))
    return Throw(dice, against, succeeds(sum(dice), sum(against), mutual=mutual))


@cache
def odds(extra: int, target_extra: int | None, *, mutual: bool) -> Fraction:
    ours = _totals(DICE + extra)
    theirs = {None: 1} if target_extra is None else _totals(DICE + target_extra)
    wins = sum(
        ways * other_ways
        for total, ways in ours.items()
        for against, other_ways in theirs.items()
        if succeeds(total, against, mutual=mutual)
    )
    return Fraction(wins, sum(ours.values()) * sum(theirs.values()))


@cache
def _totals(dice: int) -> dict[int, int]:
    """In how many ways each total can fall."""
    if not dice:
        return {0: 1}
    ways: Counter[int] = Counter()
    for total, count in _totals(dice - 1).items():
        for face in range(1, 7):
            ways[total + face] += count
    return ways
