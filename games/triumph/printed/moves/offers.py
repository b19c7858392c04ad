"""The offers of cards that people usually make, and what a deal does to a hand."""

from collections import Counter
from collections.abc import Sequence

from games.core.deals import Terms
from games.core.wares import Bundle
from games.core.words import counted, listed
from games.triumph.printed.data import COINS, HAND_LIMIT, Token
from games.triumph.printed.pieces import Held
from games.triumph.printed.rules.deals import ANY_CARD
from games.triumph.printed.rules.treachery import excess, least_wanted, take_from

_CARD_PRICES = (Token.BRASS.value, 2 * Token.BRASS.value)


def card_offers(hand: Sequence[Held]) -> list[Terms]:
    return [
        *(Terms({held.card: 1}, {COINS: price}) for held in hand for price in _CARD_PRICES),
        *(Terms({COINS: price}, {ANY_CARD: 1}) for price in _CARD_PRICES),
    ]


def loss_from_hand(hand: Sequence[Held], gives: Bundle, gets: Bundle, *, chooses: bool) -> str:
    """What a deal would cost a hand, beyond what its terms say.

    A player who is present `chooses` what to discard. For anyone else the hand limit does.
    """
    left = list(hand)
    named = Counter(gives) & Counter(held.card for held in hand)
    given = [take_from(left, card) for card in named.elements()]
    armed = [held.card for held in given if held.armed and held.kept]
    warnings = [f"You would give up your armed {listed(armed)}."] if armed else []
    arriving = [Held(card) for card, n in gets.items() if card != COINS for _ in range(n)]
    after = [*left, *arriving]
    unnamed = gives.get(ANY_CARD, 0)
    over = excess(after) - unnamed
    if arriving and over > 0:
        if chooses:
            loss = f"have to discard {counted(over, 'card')}"
        elif unnamed:
            loss = f"lose {counted(over, 'card')}"
        else:
            lost = ("a new card" if card == ANY_CARD else card for card in least_wanted(after))
            loss = f"lose {listed(lost)}"
        warnings.append(f"A hand holds {HAND_LIMIT} cards, so you would {loss}.")
    return " ".join(warnings)
