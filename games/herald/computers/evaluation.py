"""What `strong` thinks things are worth, in Talents."""

from collections.abc import Mapping
from math import exp

from games.herald import data
from games.herald.printed.data import COLOSSUS, HEROES, MEGAPROJECT, SLAVES, TALENTS, TYCHE
from games.herald.rules.works import why_not_home
from games.herald.view import View

ARETE = 28
FAVOUR = 2
_TYCHE = (2, 3, 4)
"""By the Act in which it can buy a goal."""
_HERO = 3
_WONDERS = 10
"""What any work adds to the chance of the Wonders goal."""
_NEEDED, _SURPLUS = 2.8, 0.3
"""What a good adds if a later round is sure to need it, and what any is worth for buying cards."""
_GOALS_NEEDING = (0.8, 1.15, 1.45)
"""By the Act: how many times its Hunger it wants of each good, for one round's goals."""
_FOR_BUILDING = 5
"""How much it wants of each of a work's materials, for a round in which it can build."""
AFTER_THE_END = 0.02


def of_arete(view: View) -> int:
    """The worth of 1 Arête from a goal, which raises income too."""
    return ARETE + view.rounds_left


class Prospects:
    """What stores are worth for the rounds after this one.

    Those rounds have a demand for each good. The more of it that stores and harvests already
    meet, the less another is worth.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self._acts = [view.pace.act_of(view.round + n + 1) for n in range(view.rounds_left)]
        self._harvests = [data.HARVEST[len(view.factions)][act - 1] for act in self._acts]
        homes = (*view.me.homes, *view.me.new_homes)
        self._coming = {good: sum(self._harvests) if good in homes else 0 for good in view.tracks}
        self._demand = {good: self._demand_for(good) for good in view.tracks}
        self._sites = [good for good in view.tracks if not why_not_home(view, good)]

    def of_keeping(self, stores: Mapping[str, float]) -> float:
        goods = self._view.tracks
        worth = stores[TALENTS] + _HERO * stores[HEROES]
        if not self._acts:
            return AFTER_THE_END * (worth + stores[TYCHE] + sum(stores[good] for good in goods))
        worth += _TYCHE[self._acts[0] - 1] * stores[TYCHE]
        for good in goods:
            worth += self._of_supply(good, stores[good]) + _SURPLUS * stores[good]
        if stores[MEGAPROJECT]:
            # It is placed in the next round, and harvested from the one after.
            harvest = sum(self._harvests[1:])
            best = max(self._of_more(good, stores[good], harvest) for good in self._sites)
            worth += stores[MEGAPROJECT] * (best + _WONDERS)
        return worth + stores[COLOSSUS] * (data.COLOSSUS_ARETE * ARETE + _WONDERS)

    def best_home(self) -> str:
        """For a Megaproject that is placed now."""
        stores, harvest = self._view.mine.stores, sum(self._harvests)
        return max(self._sites, key=lambda good: self._of_more(good, stores[good], harvest))

    def _demand_for(self, good: str) -> float:
        view = self._view
        if good == SLAVES and view.outlawed:
            return 0
        hunger, demand = float(view.tracks[good].hunger), 0.0
        for act in self._acts:
            # About one faction in three feeds a track in a round.
            hunger += act * len(view.factions) / 3
            demand += _GOALS_NEEDING[act - 1] * (hunger + act)
        if good in data.WORK_COSTS[COLOSSUS]:
            demand += _FOR_BUILDING * max(view.rounds_left - 1, 0)
        return demand

    def _of_supply(self, good: str, stored: float) -> float:
        demand, supply = self._demand[good], stored + self._coming[good]
        return _NEEDED * demand * (1 - exp(-supply / demand)) if demand else 0

    def _of_more(self, good: str, stored: float, more: int) -> float:
        return (
            self._of_supply(good, stored + more) - self._of_supply(good, stored) + _SURPLUS * more
        )
