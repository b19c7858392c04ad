"""Phrases for Acts, amounts and cards."""

from games.core.words import listed
from games.herald.printed.pieces import Card, Roll

_SINGULAR = {"Heroes": "Hero"} | {
    name: name[:-1] for name in ("Talents", "Slaves", "Horses", "Olives", "Units")
}


_ROLLS = {Roll.UNOPPOSED: "on a roll", Roll.OPPOSED: "on an opposed roll"}


def numeral(act: int) -> str:
    return "I" * act


def amounts(bundle: dict[str, int]) -> str:
    """'3 Grain and 1 Talent'."""
    return listed(f"{n} {singular(key) if n == 1 else key}" for key, n in bundle.items())


def singular(item: str) -> str:
    return _SINGULAR.get(item, item)


def card_text(card: Card) -> str:
    return f"For {card.cost} Talents: {card.text}" if card.cost else card.text


def card_and_roll(card: Card) -> str:
    """'For 15 Talents, on a roll: Gain 1 Arête.'"""
    terms = [f"for {card.cost} Talents" if card.cost else "", _ROLLS.get(card.roll, "")]
    lead = ", ".join(filter(None, terms))
    return f"{lead[0].upper()}{lead[1:]}: {card.text}" if lead else card.text
