"""What a computer says when it declines. It is worked out from the view of the offer's maker."""

from math import floor

from games.core.deals import Objection, Terms, Trading
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.computers import pricing
from games.triumph.computers.pricing import count_cards
from games.triumph.data import CARDS
from games.triumph.printed.data import COINS, Token
from games.triumph.rules.truces import TRUCE, has_betrayed
from games.triumph.view import View


def explain(
    trading: Trading[View], view: View, taker: Seat, terms: Terms, markup: float
) -> Objection:
    if count_cards(terms.get) > view.players[taker].hand_size:
        return Objection("I hold fewer cards than you ask for.")
    prices = _prices(view, taker, terms, markup)
    price = next((price for price in prices if trading.can_pay(view, price.give)), None)
    if reason := _reason(view, taker, terms, markup):
        return Objection(reason, price if price != terms else None)
    return Objection("Those terms are fair, but I may not hold what you name. Try “a card”.")


def _reason(view: View, taker: Seat, terms: Terms, markup: float) -> str | None:
    """None if the terms are good enough, so that the cause lies in the taker's hand."""
    maker = view.me.seat
    if terms.get.get(COINS, 0) > view.players[taker].paychest:
        return "I do not have that many coins."
    if reason := pricing.why_never(view, taker, maker, terms):
        return reason
    if pricing.gain(view, taker, maker, terms, markup) > 0:
        return None
    if TRUCE in terms.give and (reason := pricing.why_truce_is_worthless(view, maker, taker)):
        return reason
    if count_cards(terms.give) and (reason := pricing.why_cards_are_worthless(view)):
        return reason
    return _why_too_little(terms)


def _why_too_little(terms: Terms) -> str:
    if terms.get.keys() & set(CARDS):
        return "I want more for that card, and do not say if I hold it. Try “a card”."
    if count_cards(terms.get):
        return "I want more for a card that you could use against me."
    if TRUCE in terms.get:
        return (
            "I want more for a truce. It costs more the more it saves you, or if you are far ahead."
        )
    if TRUCE in terms.give:
        return "Your truce would save me less than that. It stops no fight that has begun."
    if count_cards(terms.give):
        return "I would gain less from that than you ask. Most cards earn well under 50 coins."
    return "I would gain nothing by that."


def _prices(view: View, taker: Seat, terms: Terms, markup: float) -> list[Terms]:
    """The same goods for other coins; else with the maker's truce added, or its cards left out.

    There are none for a card that is asked for by name, since the taker may not hold it. None
    asks for a card or a truce that the taker counts as worthless.
    """
    if terms.get.keys() & set(CARDS):
        return []
    maker = view.me.seat
    give, get = _without(terms.give, COINS), _without(terms.get, COINS)
    if pricing.why_cards_are_worthless(view):
        give = _without(give, *CARDS)
    if has_betrayed(view, maker, taker):
        get = _without(get, TRUCE)
    if pricing.why_truce_is_worthless(view, maker, taker):
        payments = [_without(give, TRUCE)]
    else:
        payments = [give] if TRUCE in give else [give, give | {TRUCE: 1}]
    payments.append(_without(payments[0], *CARDS))
    goods = (Terms(payment, get) for payment in payments)
    prices = (
        _with_coins(view, taker, each, markup)
        for each in goods
        if not pricing.why_never(view, taker, maker, each)
    )
    return [price for price in prices if price.give and price.get]


def _with_coins(view: View, taker: Seat, goods: Terms, markup: float) -> Terms:
    """With the fewest coins from the maker, or the most from the taker, that leave it a gain."""
    shortfall = -pricing.gain(view, taker, view.me.seat, goods, markup)
    due = max((floor(shortfall / Token.BRASS) + 1) * Token.BRASS, -view.players[taker].paychest)
    if due > 0:
        return Terms(goods.give | {COINS: due}, goods.get)
    return Terms(goods.give, goods.get | {COINS: -due}) if due else goods


def _without(bundle: Bundle, *keys: str) -> Bundle:
    return {key: number for key, number in bundle.items() if key not in keys}
