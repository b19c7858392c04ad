"""How computers answer offers. The levels differ in their rates, and in judging their needs."""

from functools import partial

from games.core.chance import Chance
from games.core.deals import Haggler, Terms, Trading
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald.computers import appraisal
from games.herald.computers.appraisal import Appraiser, Worth, after
from games.herald.computers.objections import explain
from games.herald.computers.offers import propose
from games.herald.computers.prices import Prices, Rates, without_talents
from games.herald.printed.data import TALENTS
from games.herald.view import View

_PAID_SHARE = 1 / 2
"""Of what it would gain by a thing, the most that it pays."""
_SPARE_SHARE = 1 / 2
"""It can spare a thing that it would miss by no more than this share of the listed price."""


def _weigh(
    rates: Rates,
    appraiser: Appraiser,
    trading: Trading[View],
    view: View,
    maker: Seat,
    terms: Terms,
    chance: Chance,
) -> Bundle | None:
    """Accept if its price is met, in currency or in things that it needs, and it can pay."""
    prices = Prices(rates, view, seller=view.me.seat, buyer=maker)
    priced = prices.owed(terms.get, terms.give) <= 0
    if not (priced or prices.is_even(terms)):
        return None
    worth = appraiser(view, chance)
    try:
        paid = _payment(trading, view, terms.get, worth)
    except Refused:
        return None
    with_offer = after(trading.holdings(view), {}, terms.give)

    def missed(bundle: Bundle) -> float:
        return round(worth(with_offer) - worth(after(with_offer, bundle, {})), 2)

    owed = prices.owed(terms.get, {TALENTS: terms.give.get(TALENTS, 0)})
    if not priced and owed > _PAID_SHARE * missed(without_talents(terms.give)):
        return None
    bearable = paid.get(TALENTS, 0) + _SPARE_SHARE * prices.listed(without_talents(paid))
    return paid if missed(paid) <= bearable else None


def _payment(trading: Trading[View], view: View, asked: Bundle, worth: Worth) -> Bundle:
    """Where the cards are its choice, those that it would miss least."""
    held, wares = trading.holdings(view), trading.wares(view)
    _, cards = trading.to_choose(view, asked)
    cards.sort(key=lambda card: -worth(after(held, {card: 1}, {})))
    chosen = [
        card
        for kind, number in asked.items()
        for card in [card for card in cards if wares[card].kind == kind][:number]
    ]
    return trading.payment(view, asked, chosen)


def _haggler(rates: Rates, appraiser: Appraiser) -> Haggler[View]:
    return Haggler(
        propose=partial(propose, rates, appraiser),
        weigh=partial(_weigh, rates, appraiser),
        explain=partial(explain, rates),
    )


HAGGLERS = {
    "strong": _haggler(Rates(good=(4, 10, 14), least_lot=3), appraisal.by_best_orders),
    "easy": _haggler(Rates(good=(3, 7, 11), least_lot=2), appraisal.by_rule_of_thumb),
}
