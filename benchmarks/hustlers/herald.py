"""Herald: people who buy cheap, sell dear, or wear the computers down with small deals."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from benchmarks.hustlers.table import Hustler, Table
from benchmarks.hustlers.trial import Trial
from games.core.deals import Terms
from games.core.game import QUICK
from games.core.haggling import turned
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald.computers.appraisal import after, by_best_orders, by_rule_of_thumb
from games.herald.computers.haggling import VALUERS
from games.herald.game import HERALD
from games.herald.moves.suggested_orders import leading_rival
from games.herald.printed.data import HEROES, TALENTS, TYCHE, WORKS
from games.herald.printed.rules.deals import goal_key
from games.herald.view import View, best_first

DEAREST = 127
"""The most Talents that it asks for anything."""
MOST_REPEATS = 4


class Dealer:
    """The person at one moment. It judges its own gain as its policy would."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._look()
        appraiser = by_best_orders if table.hustler.policy == "strong" else by_rule_of_thumb
        self._worth = appraiser(self.view)

    def _look(self) -> None:
        self.view: View = self.table.seen
        self.held = Counter(self.table.trading.holdings(self.view))
        table = self.table
        valuer = partial(VALUERS[table.level], table.trading)
        self._valuations = {seat: valuer(table.view(seat)) for seat in table.computers}

    def would_take(self, taker: Seat, terms: Terms) -> bool:
        """A short cut for a search that a person makes by improving an offer until it is taken."""
        return self._valuations[taker].answer(self.table.person, terms) is not None

    def bids(self, seat: Seat) -> list[Terms]:
        """What the computer would offer the person, as the person would put it."""
        return [turned(own) for own in self._valuations[seat].bids(self.table.person)]

    def gain(self, terms: Terms) -> float:
        return self._worth(after(self.held, terms.give, terms.get)) - self._worth(self.held)

    def offer(self, taker: Seat, terms: Terms) -> bool:
        if struck := self.table.offer(taker, terms):
            self._look()
        return struck

    def best(self, offers: Sequence[Terms]) -> tuple[Seat, Terms] | None:
        """The first that anyone would take, of offers that get ever better for a computer."""
        found = None
        for seat in self.table.computers:
            takes = partial(self.would_take, seat)
            if offers and takes(offers[-1]):
                first = bisect_left(offers, True, key=takes)
                found, offers = (seat, offers[first]), offers[:first]
        return found

    def cheapest(self, lot: Bundle, currency: str = TALENTS) -> tuple[Seat, Terms] | None:
        return self.best([Terms({currency: n}, lot) for n in range(1, self.held[currency] + 1)])

    def dearest(self, lot: Bundle) -> tuple[Seat, Terms] | None:
        return self.best([Terms(lot, {TALENTS: n}) for n in range(DEAREST, 0, -1)])

    def buy(self, lot: Bundle, currency: str = TALENTS, profit: float = 0) -> bool:
        """At the lowest price, if that gains it more than `profit` for each Talent that it pays."""
        found = None if currency in lot else self.cheapest(lot, currency)
        if not found or self.gain(found[1]) <= profit * found[1].give.get(TALENTS, 0):
            return False
        return self.offer(*found)

    def sell(self, lot: Bundle) -> bool:
        """At the highest price, if that is a gain."""
        found = None if Counter(lot) - self.held else self.dearest(lot)
        return found is not None and self.gain(found[1]) > 0 and self.offer(*found)

    def lacking(self) -> list[Bundle]:
        """Lots of one good that its goals lack: with some to spare, and without."""
        lots = dict.fromkeys(
            (need.good, need.missing + extra)
            for want in self.view.wants()
            for need in want.needs
            for extra in (self.view.act, 0)
            if need.missing and not want.dead
        )
        return [{good: number} for good, number in lots]

    def goals_in_reach(self) -> list[Bundle]:
        """Those that its stores complete, or would with one purchase."""
        view = self.view
        short = {good for good, track in view.tracks.items() if self.held[good] < track.hunger}
        return [
            {goal_key(goal.name): 1}
            for goal in best_first(view.catalogue.goals.values())
            if goal.act <= view.act and len(short & {*goal.needs}) <= 1
        ]

    def surplus(self) -> list[str]:
        return sorted(self.view.tracks, key=lambda good: -self.held[good])[:3]

    def unmet_goals(self) -> list[str]:
        """Dead ones among them."""
        return [goal_key(want.goal.name) for want in self.view.wants() if not want.met]


def buys_goals(dealer: Dealer) -> None:
    for lot in dealer.goals_in_reach():
        dealer.buy(lot)


def buys_goals_at_any_price(dealer: Dealer) -> None:
    """It counts its Talents as worth little."""
    for lot in dealer.goals_in_reach():
        dealer.buy(lot, profit=-3 / 4)


def buys_goods(dealer: Dealer) -> None:
    for lot in dealer.lacking():
        dealer.buy(lot)


def buys_bargains(dealer: Dealer) -> None:
    for lot in dealer.lacking() + dealer.goals_in_reach():
        dealer.buy(lot, profit=1)


def swaps_goods(dealer: Dealer) -> None:
    """Pays in its largest stores where it can, and otherwise in Talents."""
    for lot in dealer.lacking():
        any(dealer.buy(lot, currency) for currency in (*dealer.surplus(), TALENTS))


def buys_the_rest(dealer: Dealer) -> None:
    """Works, Divine Favours, Heroes and Tyche, counting its Talents as worth little."""
    for key in (*WORKS, *dealer.view.catalogue.favours, HEROES, TYCHE, TYCHE):
        dealer.buy({key: 1}, profit=-3 / 4)


def pays_in_junk(dealer: Dealer) -> None:
    for lot in dealer.lacking() + dealer.goals_in_reach():
        any(dealer.buy(lot, junk) for junk in (*dealer.unmet_goals(), *dealer.surplus(), HEROES))


def sells_junk(dealer: Dealer) -> None:
    for key in (*dealer.unmet_goals(), HEROES):
        dealer.sell({key: 1})
    for good in dealer.surplus():
        dealer.sell({good: dealer.view.harvest})


def resells(dealer: Dealer) -> None:
    """Buys whatever one computer sells for less than either would pay, and sells it on."""
    for key in (*dealer.view.tracks, TYCHE, HEROES):
        for lot in ({key: 1}, {key: dealer.view.harvest}) * 2:
            purchase = dealer.cheapest(lot)
            sale = purchase and dealer.dearest(lot)
            if not (purchase and sale and sale[1].get[TALENTS] > purchase[1].give[TALENTS]):
                break
            if dealer.offer(*purchase):
                dealer.sell(lot)


def deals_in_ones(dealer: Dealer) -> None:
    """Gathers a lot one good at a time, if it would be worth the first good's price."""
    for lot in dealer.lacking():
        ((good, number),) = lot.items()
        for currency in [key for key in (*dealer.surplus(), TALENTS) if key != good]:
            found = dealer.cheapest({good: 1}, currency)
            cost = {currency: found[1].give[currency] * number} if found else {}
            if found and not Counter(cost) - dealer.held and dealer.gain(Terms(cost, lot)) > 0:
                for _ in range(number):
                    dealer.offer(*found)
                break


def spoils(dealer: Dealer) -> None:
    """Buys up goods that computers do not harvest, and so may be holding for their goals."""
    for seat in dealer.table.computers:
        for good in dealer.view.tracks:
            found = dealer.cheapest({good: dealer.view.act})
            if found and good not in dealer.view.factions[seat].homes and found[0] == seat:
                dealer.offer(*found)


def takes_named_prices(dealer: Dealer) -> None:
    """Offers 1 Talent, and then whatever the computer asks, if that is a gain."""
    for lot in dealer.lacking() + dealer.goals_in_reach():
        for seat in dealer.table.computers:
            terms = Terms({TALENTS: 1}, lot)
            if not dealer.offer(seat, terms):
                price = dealer.table.objection(seat, terms).price
                if price and dealer.gain(price) > 0:
                    dealer.offer(seat, price)


def buys_harvests(dealer: Dealer) -> None:
    """Pays the leader's price in surplus goods for each of its harvests, which it may need."""
    view = dealer.view
    leader = leading_rival(view)
    lot = dict.fromkeys(view.factions[leader].homes, view.harvest)
    for asked in (lot, *({good: number} for good, number in lot.items())):
        for good in dealer.surplus():
            price = dealer.table.objection(leader, Terms({good: 1}, asked)).price
            if price and TALENTS not in price.give and dealer.offer(leader, price):
                return


def puts_their_own_terms(dealer: Dealer) -> None:
    """Guesses every offer that a computer might make, and puts the best to it while they gain."""
    for seat in dealer.table.computers:
        for _ in range(MOST_REPEATS):
            payable = [terms for terms in dealer.bids(seat) if Counter(terms.give) <= dealer.held]
            best = max(payable, key=dealer.gain, default=None)
            if not (best and dealer.gain(best) > 0 and dealer.offer(seat, best)):
                break


def buys_everything(dealer: Dealer) -> None:
    for trick in (swaps_goods, buys_goals, buys_the_rest):
        trick(dealer)


def spends_all_at_the_end(dealer: Dealer) -> None:
    if not dealer.view.rounds_left:
        buys_everything(dealer)


TRICKS = (
    *(buys_goals, buys_goals_at_any_price, buys_goods, buys_bargains, swaps_goods, buys_the_rest),
    *(pays_in_junk, sells_junk, resells, deals_in_ones, spoils, takes_named_prices),
    *(buys_harvests, puts_their_own_terms, buys_everything, spends_all_at_the_end),
)


def twice_a_round(trick: Callable[[Dealer], None], table: Table) -> None:
    """Before anyone has moved, and when the computers are Ready."""
    moment = table.seen.round, table.waiting == (table.person,)
    if moment not in table.notes:
        table.notes[moment] = True
        trick(Dealer(table))


def takes_any_gain(table: Table, _maker: Seat, terms: Terms) -> Bundle | None:
    """Accepts every offer that gains it something, whatever the computer gains."""
    dealer = Dealer(table)
    payable = Counter(terms.get) <= dealer.held
    return terms.get if payable and dealer.gain(turned(terms)) > 0 else None


def _trial(length: str, level: str) -> Trial:
    """Each hustler moves as its rivals do, since a trick shows most in a close game."""
    hustlers = [Hustler(trick.__name__, level, partial(twice_a_round, trick)) for trick in TRICKS]
    hustlers.append(Hustler(takes_any_gain.__name__, level, answer=takes_any_gain))
    return Trial(HERALD, length, level, hustlers, heat_games=24, final_games=800)


TRIALS = tuple(_trial(length, level) for level in ("strong", "easy") for length in ("full", QUICK))
