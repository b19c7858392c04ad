"""What each card does, in few enough words to stand beside its name."""

from games.herald import data
from games.herald.printed.data import TALENTS
from games.herald.printed.pieces import Card
from games.herald.printed.words import amounts

DOES = {
    data.GLUT.name: "gains home goods",
    data.OFFERING.name: "gains Tyche",
    data.SWIFT_SHIP.name: "delivers early",
    data.SMUGGLERS.name: "gains needed goods",
    data.VENTURE.name: "gains Talents",
    data.GAMES.name: "gains Arête",
    data.PIRACY.name: "steals goods",
    data.ARSON.name: "burns goods",
    data.AUDIT.name: "steals Talents",
    data.SCANDAL.name: "steals Arête",
    data.BLOCKADE.name: "delays deliveries",
    data.CURSE.name: "gives Doom",
    data.DEMETER.name: "gains needed goods",
    data.HERMES.name: "gains Talents",
    data.ATHENA.name: "gains a Hero",
    data.APOLLO.name: "lowers Doom and Stasis",
}


def explained(card: str) -> str:
    """'Piracy (steals goods)'."""
    return f"{card} ({DOES[card]})"


def as_drawn(card: Card, does: str) -> str:
    """'Public Games (gains Arête, costs 15 Talents)'."""
    cost = f"costs {amounts({TALENTS: card.cost})}" if card.cost else ""
    facts = ", ".join(filter(None, [does, cost]))
    return f"{card.name} ({facts})" if facts else card.name
