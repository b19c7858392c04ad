"""Which terms a computer takes. It both makes and answers offers by this, and uses no chance."""

from collections import Counter
from collections.abc import Iterator

from games.core.deals import Terms, Trading
from games.core.haggling import is_as_generous, turned
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald.computers.appraisal import Appraiser, after
from games.herald.computers.prices import Prices, Rates, without_talents
from games.herald.data import WORK_COSTS
from games.herald.moves.suggested_orders import rivals_ahead
from games.herald.printed.data import COLOSSUS, TALENTS
from games.herald.view import View

_PAID_SHARE = 1 / 2
"""Of what it would gain by a thing that it has not bid for, the most that it pays."""
_SPARE_SHARE = 1 / 2
"""It can spare a thing that it would miss by no more than this share of the listed price."""


class Valuation:
    def __init__(
        self, rates: Rates, appraiser: Appraiser, trading: Trading[View], view: View
    ) -> None:
        self._rates, self._trading, self._view = rates, trading, view
        self._worth = appraiser(view)
        self.held = Counter(trading.holdings(view))

    def gain(self, own: Terms, held: Bundle) -> float:
        """What it would make by terms of its own, if it held this."""
        return self._worth(after(held, own.give, own.get)) - self._worth(held)

    def is_worth_bidding(self, own: Terms, held: Bundle) -> bool:
        return self.gain(own, held) > self._rates.least_gain[self._view.act - 1]

    def bids(self, rival: Seat) -> list[Terms]:
        """All that it might offer this rival now."""
        return [own for own in self._purchases(rival) if self.is_worth_bidding(own, self.held)]

    def answer(self, maker: Seat, terms: Terms) -> Bundle | None:
        """What it pays for a maker's terms, or None if it declines."""
        prices = Prices(self._rates, self._view, seller=self._view.me.seat, buyer=maker)
        priced = prices.owed(terms.get, terms.give) <= 0
        promised = (priced and prices.is_on_sale(terms.get)) or self._meets_a_bid(maker, terms)
        if not (promised or priced or prices.is_even(terms)):
            return None
        try:
            paid = self._payment(terms.get)
        except Refused:
            return None
        if promised:
            return paid
        paid_enough = priced or self._needs_enough(prices, terms)
        return paid if paid_enough and self._can_spare(prices, paid, terms.give) else None

    def _meets_a_bid(self, maker: Seat, terms: Terms) -> bool:
        met = (own for own in self._purchases(maker) if is_as_generous(terms, turned(own)))
        return any(self.is_worth_bidding(own, self.held) for own in met)

    def _needs_enough(self, prices: Prices, terms: Terms) -> bool:
        """Whether the things that it would get make up for the Talents that are not offered."""
        owed = prices.owed(terms.get, {TALENTS: terms.give.get(TALENTS, 0)})
        return owed <= _PAID_SHARE * self._missed(without_talents(terms.give), terms.give)

    def _can_spare(self, prices: Prices, paid: Bundle, got: Bundle) -> bool:
        bearable = paid.get(TALENTS, 0) + _SPARE_SHARE * prices.listed(without_talents(paid))
        return self._missed(paid, got) <= bearable

    def _missed(self, bundle: Bundle, got: Bundle) -> float:
        """What it would lose with this bundle, once it has `got` more."""
        return round(-self.gain(Terms(give=bundle), after(self.held, {}, got)), 2)

    def _payment(self, asked: Bundle) -> Bundle:
        """Where the cards are its choice, those that it would miss least."""
        trading, view = self._trading, self._view
        wares = trading.wares(view)
        _, cards = trading.to_choose(view, asked)
        cards.sort(key=lambda card: self._missed({card: 1}, {}))
        chosen = [
            card
            for kind, number in asked.items()
            for card in [card for card in cards if wares[card].kind == kind][:number]
        ]
        return trading.payment(view, asked, chosen)

    def _purchases(self, rival: Seat) -> Iterator[Terms]:
        """What it lacks, at its own asking price in Talents or in the good that it best spares."""
        prices = Prices(self._rates, self._view, seller=rival, buyer=self._view.me.seat)
        left = spare(self._view, self.held)
        for lot in self._lacking(rival):
            imports = prices.imports(lot)
            # With no price to pay, it offers an even swap, which a rival takes if in need.
            payments = prices.payments(lot) or dict.fromkeys(imports, sum(lot.values()))
            good = max(imports, key=left.__getitem__, default=None)
            for key, number in payments.items():
                if key in (TALENTS, good) and number <= self.held[key]:
                    yield Terms({key: number}, lot)

    def _lacking(self, rival: Seat) -> list[Bundle]:
        """For each goal and a Colossus: as much of what it lacks as this rival harvests."""
        view, homes = self._view, self._view.factions[rival].homes
        for_goals = _needs(view) - self.held
        for_building = Counter(WORK_COSTS[COLOSSUS] if view.rounds_left else {}) - self.held
        lacking = [{good: for_goals[good] for good in goal.needs} for goal in view.mine.goals]
        lots: list[Bundle] = []
        for goods in (*lacking, for_building):
            lot = {good: min(goods[good], view.harvest) for good in homes if goods.get(good)}
            if lot and lot not in lots:
                lots.append(lot)
        return lots


def spare(view: View, held: Bundle) -> Counter[str]:
    return Counter(held) - _needs(view)


def _needs(view: View) -> Counter[str]:
    """The goods for all its goals, with enough over for a rival's delivery or two."""
    needs = Counter[str]()
    for want in view.wants():
        if not want.dead:
            needs.update({need.good: need.amount for need in want.needs})
    return needs + Counter(dict.fromkeys(needs, view.act * rivals_ahead(view)))
