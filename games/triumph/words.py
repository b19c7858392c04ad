"""Phrases that events, questions and the hand have in common."""

from games.core.seats import who
from games.triumph.data import Card
from games.triumph.pieces import Stance
from games.triumph.printed.pieces import Held

STANCES = {
    Stance.BOUNTY: "Go for the best bounty",
    Stance.WEAKEST: "Finish off the weakest",
    Stance.WARLORD: "Hunt the Warlord",
}


def of_card(card: Card) -> str:
    """Its moment, its effect and its cost."""
    when = f"If armed, when {card.when[0].lower()}{card.when[1:]}" if card.answers else card.when
    return f"{when}: {card.effect}{cost_of(card)}"


def cost_of(card: Card) -> str:
    return f" Costs {card.cost}." if card.cost else ""


def held_as(held: Held) -> str:
    if held.armed:
        return f"armed against {'anyone' if held.against is None else who(held.against)}"
    return "kept" if held.kept else ""


def held_name(held: Held) -> str:
    return f"{held.card} ({held_as(held)})" if held_as(held) else held.card
