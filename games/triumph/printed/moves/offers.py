"""The offers of cards that people usually make."""

from collections.abc import Sequence

from games.core.deals import Terms
from games.triumph.printed.data import COINS, Token
from games.triumph.printed.pieces import Held
from games.triumph.printed.rules.deals import ANY_CARD

_CARD_PRICES = (Token.BRASS.value, 2 * Token.BRASS.value)


def card_offers(hand: Sequence[Held]) -> list[Terms]:
    return [
        *(Terms({held.card: 1}, {COINS: price}) for held in hand for price in _CARD_PRICES),
        *(Terms({COINS: price}, {ANY_CARD: 1}) for price in _CARD_PRICES),
    ]
