"""Phrases for Acts, amounts and cards."""

from games.core.words import listed
from games.herald.printed.pieces import Card

_SINGULAR = {"Talents": "Talent", "Heroes": "Hero", "Slaves": "Slave", "Horses": "Horse"}


def numeral(act: int) -> str:
    return "I" * act


def amounts(bundle: dict[str, int]) -> str:
    """'3 Grain and 1 Talent'."""
    return listed(f"{n} {_SINGULAR.get(key, key) if n == 1 else key}" for key, n in bundle.items())


def card_text(card: Card) -> str:
    return f"For {card.cost} Talents: {card.text}" if card.cost else card.text
