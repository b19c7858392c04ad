"""The offers that the computer players make and accept."""

from collections.abc import Sequence

from games.core.chance import Chance
from games.core.deals import Haggler, Terms, Trading
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.computers import pricing
from games.triumph.computers.evaluation import CARD_WORTH
from games.triumph.computers.objections import explain
from games.triumph.printed.data import COINS, Token
from games.triumph.rules.truces import TRUCE
from games.triumph.view import View

_OFFERS = (
    Terms({TRUCE: 1}, {TRUCE: 1}),
    Terms({COINS: Token.BRASS.value}, {TRUCE: 1}),
    Terms({TRUCE: 1}, {COINS: Token.BRASS.value}),
)


def _propose(trading: Trading[View], view: View, chance: Chance) -> Sequence[tuple[Seat, Terms]]:
    """One offer at most, which it would accept from either side."""
    me = view.me.seat
    owes_a_truce = any(truce.pledger == me for truce in view.truces)
    for rival in chance.shuffled(view.rivals):
        for terms in _OFFERS:
            if (
                trading.can_pay(view, terms.give)
                and not (owes_a_truce and TRUCE in terms.give)
                and terms.get.get(COINS, 0) <= view.players[rival].paychest
                and _is_good(view, me, rival, Terms(terms.get, terms.give))
                and _is_good(view, rival, me, terms)
            ):
                return [(rival, terms)]
    return []


def _propose_sometimes(
    trading: Trading[View], view: View, chance: Chance
) -> Sequence[tuple[Seat, Terms]]:
    return [] if chance.below(2) else _propose(trading, view, chance)


def _weigh(
    trading: Trading[View], view: View, maker: Seat, terms: Terms, _chance: Chance
) -> Bundle | None:
    try:
        count, cards = trading.to_choose(view, terms.get)
        paid = trading.payment(view, terms.get, sorted(cards, key=CARD_WORTH.__getitem__)[:count])
    except Refused:
        return None
    return paid if _is_good(view, view.me.seat, maker, Terms(terms.give, paid)) else None


def _is_good(view: View, taker: Seat, maker: Seat, terms: Terms) -> bool:
    if pricing.why_never(view, taker, maker, terms):
        return False
    return pricing.gain(view, taker, maker, terms) > 0


HAGGLERS: dict[str, Haggler[View]] = {
    "strong": Haggler(_propose, _weigh, explain),
    "easy": Haggler(_propose_sometimes, _weigh, explain),
}
