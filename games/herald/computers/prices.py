"""A computer's prices, in Talents. They follow from what the whole table knows.

Each is near what the buyer gains, however little the seller would miss the thing.
"""

from collections import Counter
from dataclasses import dataclass
from math import ceil

from games.core.deals import Terms
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald.data import COLOSSUS_ARETE
from games.herald.printed.data import COLOSSUS, HEROES, MEGAPROJECT, SLAVES, TALENTS, TYCHE
from games.herald.printed.rules.deals import ANY_FAVOUR, ANY_GOAL, goal_key
from games.herald.view import View

_ARETE = 36
_FIXED = {
    TALENTS: 1,
    HEROES: 12,
    ANY_FAVOUR: 15,
    MEGAPROJECT: 36,
    COLOSSUS: _ARETE * COLOSSUS_ARETE,
}
_TIMES_THE_ACT = {TYCHE: 8, ANY_GOAL: _ARETE}
_SWAPPED = 1 / 2
"""The share of its price for which a good counts as payment."""
_SURCHARGE = 1 / 4
"""For each Arête by which the buyer leads the seller."""


@dataclass(frozen=True)
class Rates:
    """What differs between the levels."""

    good: tuple[int, int, int]
    """The price of one in each Act. It rises with the Arête of the goals that goods complete."""
    least_lot: int
    """It charges for at least this many goods, since even one may complete a goal."""
    last_round_of_swaps: int
    """After this it takes only goods that it needs, since by then a good player has some over."""
    least_gain: tuple[int, int, int]
    """In each Act, it bids only for a gain of more than this."""


@dataclass(frozen=True)
class Prices:
    """Of one seller to one buyer. They are the same in any seat's view."""

    rates: Rates
    view: View
    seller: Seat
    buyer: Seat

    @property
    def lead(self) -> int:
        factions = self.view.factions
        return max(factions[self.buyer].arete - factions[self.seller].arete, 0)

    def listed(self, bundle: Bundle) -> int:
        """The least that it sells this for, and the most that it pays."""
        return sum(number * self._of_one(key) for key, number in bundle.items())

    def asked(self, lot: Bundle) -> int:
        things = self.listed(without_talents(lot))
        least = self.rates.least_lot * self.rates.good[self.view.act - 1] if things else 0
        return lot.get(TALENTS, 0) + ceil(max(things, least) * (1 + _SURCHARGE * self.lead))

    @property
    def stock(self) -> Counter[str]:
        """What the table knows the seller to have: its Heroes and, until it deals, its harvest."""
        seller = self.view.factions[self.seller]
        harvest = dict.fromkeys(() if seller.dealt else seller.homes, self.view.harvest)
        return Counter({**harvest, HEROES: seller.heroes})

    def is_on_sale(self, lot: Bundle) -> bool:
        """Whether it sells this at its price whatever its own needs, and so can name that price."""
        return Counter(lot) <= self.stock

    def imports(self, lot: Bundle) -> list[str]:
        """The goods outside this lot that the seller does not harvest, and that a goal may need."""
        view = self.view
        unwanted = {*view.factions[self.seller].homes, *lot}
        if view.outlawed:
            unwanted.add(SLAVES)
        return [good for good in view.tracks if good not in unwanted]

    def currencies(self, lot: Bundle) -> dict[str, float]:
        """What it takes for this lot without needing it now, and how much one of each counts for.

        Talents and, while it swaps, its imports for a lot of goods. In the last round, nothing.
        """
        if not self.view.rounds_left:
            return {}
        swaps = self.are_goods(lot) and self.view.round <= self.rates.last_round_of_swaps
        goods = self.imports(lot) if swaps else []
        return {TALENTS: 1} | {good: _SWAPPED * self._of_one(good) for good in goods}

    def are_goods(self, lot: Bundle) -> bool:
        return lot.keys() <= self.view.tracks.keys()

    def owed(self, lot: Bundle, payment: Bundle) -> float:
        """What the currencies in this payment leave unpaid."""
        counts = self.currencies(lot)
        return self.asked(lot) - sum(n * counts.get(key, 0) for key, n in payment.items())

    def is_even(self, terms: Terms) -> bool:
        """Whether the buyer gives as much as it gets, at the listed prices."""
        give = terms.give if self.view.rounds_left else without_talents(terms.give)
        return self.listed(give) >= self.listed(terms.get)

    def payments(self, lot: Bundle) -> dict[str, int]:
        """The whole price in each currency."""
        asked = self.asked(lot)
        return {key: ceil(asked / each) for key, each in self.currencies(lot).items()}

    def _of_one(self, key: str) -> int:
        act, catalogue = self.view.act, self.view.catalogue
        if key in catalogue.commodities:
            return self.rates.good[act - 1]
        if key in catalogue.favours:
            return _FIXED[ANY_FAVOUR]
        if key in _FIXED:
            return _FIXED[key]
        if key in _TIMES_THE_ACT:
            return _TIMES_THE_ACT[key] * act
        return _ARETE * next(g.act for g in catalogue.goals.values() if goal_key(g.name) == key)


def without_talents(bundle: Bundle) -> Bundle:
    return {key: number for key, number in bundle.items() if key != TALENTS}
