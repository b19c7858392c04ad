"""Army cards in words."""

from collections import Counter
from collections.abc import Iterable

from games.core.words import times
from games.iliad.data import TROOPS, Card

USES = {
    Card.CHARIOT: "worth 3, or kills a troop",
    Card.ELEPHANT: "doubles and guards 2 troops",
    Card.BALLISTA: "kills a Chariot or Elephant",
    Card.CATAPULT: "wrecks a Catapult, Ballista, Harrow or Horse",
    Card.HARROW: "stops Chariots",
    Card.HORSE: "hides troops",
}
"""For each card whose name does not say what it does."""


def a_card(card: Card) -> str:
    """'a Chariot', 'an Elephant', 'Archers'."""
    if card in TROOPS:
        return card
    return f"an {card}" if card is Card.ELEPHANT else f"a {card}"


def use_of(card: Card) -> str:
    """What it does, to follow its name."""
    return f" ({USES[card]})" if card in USES else ""


def with_uses(cards: Iterable[Card]) -> str:
    """'Archers, Harrow ×2 (stops Chariots)'."""
    return ", ".join(times(card, n, USES.get(card, "")) for card, n in Counter(cards).items())
