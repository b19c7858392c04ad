"""The offers that people usually make, and what a deal would cost beyond its terms."""

from games.core.deals import Terms
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.printed.data import COINS
from games.triumph.printed.moves.offers import card_offers, loss_from_hand
from games.triumph.rules.deals import without_truce
from games.triumph.rules.truces import TRUCE
from games.triumph.view import View

_TRUCE_PRICES = (50, 100, 150, 250)


def usual_offers(view: View, _taker: Seat) -> list[Terms]:
    return [
        Terms({TRUCE: 1}, {TRUCE: 1}),
        *(Terms({COINS: price}, {TRUCE: 1}) for price in _TRUCE_PRICES),
        *(Terms({TRUCE: 1}, {COINS: price}) for price in _TRUCE_PRICES),
        *card_offers(view.hand),
    ]


def deal_warning(view: View, gives: Bundle, gets: Bundle) -> str:
    return loss_from_hand(view.hand, gives, without_truce(gets), chooses=view.seat == view.active)
