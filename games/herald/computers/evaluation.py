"""What `strong` thinks things are worth, in Talents."""

from collections.abc import Mapping

from games.herald import data
from games.herald.printed.data import COLOSSUS, HEROES, MEGAPROJECT, TALENTS, TYCHE
from games.herald.view import View

ARETE = 28
FAVOUR = 3
_TYCHE = 3
_HERO = 3
_WONDERS = 3
"""What any work adds to the chance of the Wonders goal."""
_FOREIGN, _HOME, _SURPLUS = 1.7, 1.1, 0.6
"""A good: from abroad, from home, and beyond what a goal is likely to ask."""
_STOCK = 7
"""What a goal is likely to ask, times the Act."""
AFTER_THE_END = 0.02


def of_arete(view: View) -> int:
    """The worth of 1 Arête from a goal, which raises income too."""
    return ARETE + view.rounds_left


def of_keeping(view: View, stores: Mapping[str, float]) -> float:
    """The worth of these stores for the rounds after this one."""
    left, homes, stock = view.rounds_left, view.me.homes, _STOCK * view.act
    worth = stores[TALENTS] + _TYCHE * stores[TYCHE] + _HERO * stores[HEROES]
    for good in view.tracks:
        useful = min(stores[good], stock)
        worth += useful * (_HOME if good in homes else _FOREIGN)
        worth += (stores[good] - useful) * _SURPLUS
    if not left:
        return worth * AFTER_THE_END
    by_act = data.HARVEST[len(view.factions)]
    later_rounds = range(view.round + 2, view.pace.rounds + 1)
    harvests = sum(by_act[view.pace.act_of(later) - 1] for later in later_rounds)
    worth += stores[MEGAPROJECT] * (harvests * _HOME + _WONDERS)
    return worth + stores[COLOSSUS] * (data.COLOSSUS_ARETE * ARETE + _WONDERS)
