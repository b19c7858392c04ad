"""Which cards can be played to a trick, and which of them wins it."""

from collections.abc import Sequence

from games.tricks.data import Card
from games.tricks.state import Turn


def best_card(trick: Sequence[Turn]) -> Card | None:
    """The highest card of the suit that was played first."""
    cards = [turn.card for turn in trick if turn.card]
    return max((card for card in cards if card.suit == cards[0].suit), default=None)


def why_not_play(hand: Sequence[Card], trick: Sequence[Turn], card: Card) -> str | None:
    if card not in hand:
        return f"You do not hold {card}."
    best = best_card(trick)
    if best and card.suit != best.suit and any(held.suit == best.suit for held in hand):
        return f"You hold {best.suit}, so you must follow suit or pass."
    return None


def beats(card: Card, best: Card) -> bool:
    return card.suit == best.suit and card.rank > best.rank
