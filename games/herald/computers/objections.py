"""Why a computer has declined, and what it asks instead, from the view of the offer's maker.

It names a price only for what the maker knows it to have, since it must take any that it names.
"""

from collections import Counter

from games.core.deals import Objection, Terms, Trading
from games.core.seats import Seat
from games.core.wares import Bundle
from games.core.words import counted, listed
from games.herald.computers.prices import Prices, Rates, without_talents
from games.herald.computers.valuation import spare
from games.herald.printed.data import HEROES, TALENTS
from games.herald.printed.words import amounts
from games.herald.view import View


def explain(
    rates: Rates, trading: Trading[View], view: View, taker: Seat, terms: Terms
) -> Objection:
    prices, lot = Prices(rates, view, seller=taker, buyer=view.me.seat), without_talents(terms.get)
    if not lot:
        return Objection(_why_not_buy(prices, terms))
    if lot.get(HEROES, 0) > (heroes := view.factions[taker].heroes):
        return Objection(f"I have {counted(heroes, 'Hero', 'Heroes') if heroes else 'no Hero'}.")
    held = trading.holdings(view)
    if prices.owed(terms.get, terms.give) <= 0:
        reason = _why_not_sell(prices, lot)
        return Objection(reason) if prices.is_on_sale(lot) else _for_less(prices, held, lot, reason)
    if not view.rounds_left:
        return Objection(_why_not_at_the_end(prices, lot))
    return _naming_a_price(prices, held, terms.give, lot)


def _why_not_buy(prices: Prices, terms: Terms) -> str:
    most = prices.listed(without_talents(terms.give))
    if not most:
        return "I give Talents only for something that I need."
    if not prices.is_even(terms):
        return f"I pay at most {amounts({TALENTS: most})} for that, and only if I need it."
    return "I do not need that enough, or cannot spare the Talents. I buy what my goals lack."


def _why_not_sell(prices: Prices, lot: Bundle) -> str:
    reason = "The price is fair, but I do not have that, or I need it myself."
    if foreign := _not_harvested(prices, lot):
        return f"{reason} I do not harvest {foreign}, so try a faction that does."
    return reason


def _why_not_at_the_end(prices: Prices, lot: Bundle) -> str:
    reason = "In the last round I trade only what I can spare, for what helps a goal of mine."
    if not (prices.are_goods(lot) and (imports := prices.imports(lot))):
        return reason
    return f"{reason} That may be {listed(imports, 'or')}, but it is not Talents."


def _naming_a_price(prices: Prices, held: Bundle, offered: Bundle, lot: Bundle) -> Objection:
    """In a currency that the maker has enough of: one that it offered, or else can best spare."""
    left, payments = spare(prices.view, held), prices.payments(lot)

    def preference(key: str) -> tuple[bool, bool, bool, int]:
        return held.get(key, 0) >= payments[key], key in offered, key == TALENTS, left[key]

    currency = max(payments, key=preference)
    payment = {currency: payments[currency]}
    asking = _asking(prices, offered, lot, currency)
    if not prices.is_on_sale(lot):
        reason = f"{asking} at least {amounts(payment)}, and I may not have that to spare."
        return _for_less(prices, held, lot, reason)
    reason = f"{asking} {amounts(payment)} for that"
    if held.get(currency, 0) < payments[currency]:
        return _for_less(prices, held, lot, f"{reason}, which is more than you have.")
    return Objection(f"{reason}.", Terms(payment, lot))


def _for_less(prices: Prices, held: Bundle, lot: Bundle, reason: str) -> Objection:
    """Name the price of as much of one thing in the lot as is on sale, and the maker can afford."""
    for key, most in (Counter(lot) & prices.stock).items():
        for number in range(most, 0, -1):
            less = {key: number}
            for currency, price in prices.payments(less).items():
                if held.get(currency, 0) >= price:
                    payment = {currency: price}
                    instead = f"For {amounts(less)} I ask {amounts(payment)}."
                    return Objection(f"{reason} {instead}", Terms(payment, less))
    return Objection(reason)


def _asking(prices: Prices, offered: Bundle, lot: Bundle, currency: str) -> str:
    """The start of the sentence that names a price."""
    if prices.lead:
        return f"You are {prices.lead} Arête ahead of me, so I ask"
    if not prices.are_goods(lot):
        return "I charge for what you would gain, so I ask"
    if sum(lot.values()) < prices.rates.least_lot:
        return "Even a small lot may complete a goal of yours, so I ask"
    if any(key in prices.view.tracks for key in offered):
        return "I swap evenly only for goods that I need, so I ask"
    return "It may complete a goal of yours, so I ask"


def _not_harvested(prices: Prices, lot: Bundle) -> str:
    homes = prices.view.factions[prices.seller].homes
    goods = [key for key in lot if key in prices.view.tracks and key not in homes]
    return listed(goods, "or") if goods else ""
