"""Dirty Deals: coins and cards change hands at once, and nothing else is enforced."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence

from games.core.deals import Exchange
from games.core.events import Event
from games.core.seats import Seat
from games.core.wares import Bundle, Nature, Ware
from games.triumph.printed.data import COINS, HAND_LIMIT, Token
from games.triumph.printed.events import DealStruck
from games.triumph.printed.pieces import Held
from games.triumph.printed.rules.paychests import transfer
from games.triumph.printed.rules.treachery import enforce_limit, excess, take, take_up
from games.triumph.printed.state import PrintedState

ANY_CARD = "card"

_COINS = Ware(
    COINS,
    "1 coin",
    "coins",
    step=Token.BRASS.value,
    aliases=("vp", "token", "tokens"),
    tokens=tuple((token.name.lower(), token.value) for token in Token),
    is_money=True,
)


def wares(deck: Iterable[str]) -> dict[str, Ware]:
    return {
        COINS: _COINS,
        ANY_CARD: Ware(ANY_CARD, "a card", "cards", Nature.ANY),
        **{card: Ware(card, card, f"{card} cards", Nature.NAMED, ANY_CARD) for card in deck},
    }


def holdings(paychest: int, hand: Sequence[Held]) -> Bundle:
    """A hand that is over the limit must be cut down before any of it can be sold."""
    return {COINS: paychest, **Counter(held.card for held in hand if not excess(hand))}


def exceeds(bundle: Bundle, paychest: int, hand_size: int) -> bool:
    """Whether a bundle of coins and cards has more of either than a player has."""
    cards = sum(number for key, number in bundle.items() if key != COINS)
    return bundle.get(COINS, 0) > paychest or cards > hand_size


def why_no_cards(hand: Sequence[Held]) -> str | None:
    over = f"You hold {len(hand)} cards, and can trade none until you discard down to {HAND_LIMIT}."
    return over if excess(hand) else None


def exchange(
    printed: PrintedState, taker: Seat, deal: Exchange, armed: Container[str] = ()
) -> Iterator[Event]:
    """The terms hold only coins and named cards, which both sides are known to have."""
    sides = [(deal.maker, taker, deal.terms.give), (taker, deal.maker, deal.terms.get)]
    payments, arriving = [], []
    for giver, receiver, bundle in sides:
        coins = bundle.get(COINS, 0)
        cards = list(Counter({key: n for key, n in bundle.items() if key != COINS}).elements())
        transfer(printed, giver, receiver, coins)
        arriving.append((receiver, take_up([take(printed, giver, card) for card in cards], armed)))
        payments.append((giver, coins, len(cards)))
    yield DealStruck(tuple(payments))
    for receiver, held in arriving:
        printed.players[receiver].hand += held
        yield from enforce_limit(printed, receiver)
