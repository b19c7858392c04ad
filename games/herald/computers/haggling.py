"""How computers make and answer offers. The levels differ in their rates, and in judging needs."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from games.core.chance import Chance
from games.core.deals import Haggler, Terms, Trading
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald.computers import appraisal
from games.herald.computers.appraisal import after
from games.herald.computers.objections import explain
from games.herald.computers.prices import Rates
from games.herald.computers.valuation import Valuation
from games.herald.view import View

Valuer: TypeAlias = Callable[[Trading[View], View], Valuation]

_RATES = {
    "strong": Rates(good=(4, 10, 14), least_lot=3, last_round_of_swaps=2, least_gain=(2, 12, 12)),
    "easy": Rates(good=(3, 7, 11), least_lot=2, last_round_of_swaps=5, least_gain=(2, 2, 2)),
}
VALUERS: dict[str, Valuer] = {
    "strong": partial(Valuation, _RATES["strong"], appraisal.by_best_orders),
    "easy": partial(Valuation, _RATES["easy"], appraisal.by_rule_of_thumb),
}
_MOST_OFFERS = 2
"""By one computer in a round."""


def _best_bids(valuation: Valuation, rivals: list[Seat]) -> list[tuple[Seat, Terms]]:
    """To different rivals. Each is still worth making if those before it are accepted."""
    bids = [(rival, own) for rival in rivals for own in valuation.bids(rival)]
    held, offers = valuation.held, list[tuple[Seat, Terms]]()
    while bids and len(offers) < _MOST_OFFERS:
        taker, best = max(bids, key=lambda bid: valuation.gain(bid[1], held))
        offers.append((taker, best))
        held = after(held, best.give, best.get)
        bids = [
            (rival, own)
            for rival, own in bids
            if rival != taker and Counter(own.give) <= held
            if valuation.is_worth_bidding(own, held)
        ]
    return offers


def _haggler(level: str) -> Haggler[View]:
    rates, valuer = _RATES[level], VALUERS[level]

    def propose(trading: Trading[View], view: View, chance: Chance) -> list[tuple[Seat, Terms]]:
        return _best_bids(valuer(trading, view), chance.shuffled(view.rivals))

    def weigh(trading: Trading[View], view: View, maker: Seat, terms: Terms) -> Bundle | None:
        return valuer(trading, view).answer(maker, terms)

    return Haggler(propose, weigh, partial(explain, rates))


HAGGLERS = {level: _haggler(level) for level in VALUERS}
