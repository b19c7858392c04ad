"""Herald: people who buy cheap, sell dear, or wear the computers down with small deals."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from statistics import mean

from benchmarks.hustlers.trial import LEVELS, Hustler, Table, compare
from benchmarks.timing import Rows
from games.core.deals import Terms
from games.core.game import LENGTH, QUICK
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald.computers.appraisal import after, by_best_orders, by_rule_of_thumb
from games.herald.game import HERALD
from games.herald.printed.data import HEROES, TALENTS, TYCHE, WORKS
from games.herald.printed.rules.deals import goal_key
from games.herald.view import View, best_first

GAMES = 300
RETRIAL_GAMES = 1200
DEAREST = 127
"""The most Talents that it asks for anything."""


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
            takes = partial(self.table.would_take, seat)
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
                if price and dealer.table.would_take(seat, price) and dealer.gain(price) > 0:
                    dealer.offer(seat, price)


def buys_everything(dealer: Dealer) -> None:
    for trick in (swaps_goods, buys_goals, buys_the_rest):
        trick(dealer)


def spends_all_at_the_end(dealer: Dealer) -> None:
    if not dealer.view.rounds_left:
        buys_everything(dealer)


TRICKS = (
    *(buys_goals, buys_goals_at_any_price, buys_goods, buys_bargains, swaps_goods, buys_the_rest),
    *(pays_in_junk, sells_junk, resells, deals_in_ones, spoils, takes_named_prices),
    *(buys_everything, spends_all_at_the_end),
)


def twice_a_round(trick: Callable[[Dealer], None], table: Table) -> None:
    """Before anyone has moved, and when the computers are Ready."""
    moment = table.seen.round, table.waiting == (table.person,)
    if moment not in table.notes:
        table.notes[moment] = True
        trick(Dealer(table))


def keeps_offers(table: Table, maker: Seat, terms: Terms) -> None:
    table.notes[maker] = terms


def accepts_late(table: Table) -> None:
    """Takes any offer that gains it something, once its maker has sealed orders without it."""
    for maker in table.computers:
        if maker not in table.waiting and (terms := table.notes.pop(maker, None)):
            dealer, can_pay = Dealer(table), table.trading.can_pay
            payable = can_pay(table.view(maker), terms.give) and can_pay(dealer.view, terms.get)
            if payable and dealer.gain(Terms(terms.get, terms.give)) > 0:
                table.strike(table.person, maker, terms)


def hustlers(policy: str) -> list[Hustler]:
    return [
        *(Hustler(trick.__name__, policy, partial(twice_a_round, trick)) for trick in TRICKS),
        Hustler(accepts_late.__name__, policy, accepts_late, answer=keeps_offers),
    ]


def answers(level: str, length: str, games: int) -> dict[str, object]:
    """How often plain offers for lacking goods would be taken by a computer that harvests them."""
    taken: dict[str, list[bool]] = defaultdict(list)

    def asks(dealer: Dealer) -> None:
        table = dealer.table
        for lot in dealer.lacking():
            ((good, number),) = lot.items()
            for seat in dealer.view.harvesters(good):
                swaps = [Terms({key: number}, lot) for key in dealer.surplus() if key != good]
                swaps = [terms for terms in swaps if not Counter(terms.give) - dealer.held]
                taken["some_even_swap_taken"].append(any(table.would_take(seat, t) for t in swaps))
                price = table.objection(seat, Terms({TALENTS: 1}, lot)).price
                taken["price_named"].append(price is not None)
                if price:
                    taken["price_taken"].append(took := table.would_take(seat, price))
                    if table.trading.can_pay(table.view(seat), price.get):
                        taken["price_taken_if_held"].append(took)

    asker = Hustler(asks.__name__, level, partial(twice_a_round, asks))
    for number in range(games):
        Table(HERALD, length, level, asker, number).run()
    setting = {"game": HERALD.key, LENGTH: length, "against": level, "games": games}
    shares = {key: round(mean(each), 3) for key, each in taken.items()}
    return setting | {"requests": len(taken["price_named"])} | shares


def run(quick: bool) -> Rows:
    """Each moves as its rivals do, since a trick shows most in a close game."""
    games, again = (2, 2) if quick else (GAMES, RETRIAL_GAMES)
    rows = Rows()
    for length, level in product(("full", QUICK), LEVELS):
        rows += compare(HERALD, hustlers(level), level, length, games, again)
        rows.append(answers(level, length, games))
    return rows
