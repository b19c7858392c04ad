"""Phrases that events, questions and the hand have in common."""

from games.core.seats import who
from games.triumph import data
from games.triumph.data import Card
from games.triumph.pieces import Stance
from games.triumph.printed.pieces import Held

STANCES = {
    Stance.BOUNTY: "Go for the best bounty",
    Stance.WEAKEST: "Finish off the weakest",
    Stance.WARLORD: "Hunt the Warlord",
}

BRIEF_EFFECTS = {
    data.ASSASSIN: "wounds a Warlord or Wizard",
    data.SPY: "shows a rival’s hand",
    data.CUTPURSE: "takes 50 from a richer rival",
    data.MARCH: '+3" Move',
    data.HORNS: '+3" to charges',
    data.BLOODLUST: "+1 to hit",
    data.AMBUSH: "wounds a charger",
    data.SHIELDS: "+1 to saves",
    data.CALTROPS: '−3" to a rival’s charge',
    data.JACKAL: "takes 50 of a rival’s bounty",
    data.OMEN: "spoils a volley or spell",
    data.CROSS: "cancels a rival’s card",
}


def as_drawn(card: str) -> str:
    return f"armed: {BRIEF_EFFECTS[card]}" if card in data.ANSWERS else BRIEF_EFFECTS[card]


def as_order(stance: Stance) -> str:
    """For the middle of a sentence. The Warlord keeps its capital."""
    return STANCES[stance][0].lower() + STANCES[stance][1:]


def of_card(card: Card) -> str:
    """Its moment, its effect and its cost."""
    when = f"If armed, when {card.when[0].lower()}{card.when[1:]}" if card.answers else card.when
    return f"{when}: {card.effect}{cost_of(card)}"


def cost_of(card: Card) -> str:
    return f" Costs {card.cost}." if card.cost else ""


def aim_of(held: Held) -> str:
    return "anyone" if held.against is None else who(held.against)


def held_as(held: Held) -> str:
    aimed = "" if held.against is None else f" against {who(held.against)}"
    armed = [f"armed{aimed}"] if held.armed else []
    return " and ".join([*armed, "kept"] if held.kept else armed)


def held_name(held: Held) -> str:
    return f"{held.card} ({held_as(held)})" if held_as(held) else held.card
