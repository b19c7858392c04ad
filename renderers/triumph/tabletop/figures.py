"""What is painted for each phase and card."""

from games.triumph.data import Card
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.view import View
from renderers.triumph import figures
from renderers.triumph.cards import CardText

PHASES = {
    Phase.HERO: "wizard-staff",
    Phase.MOVEMENT: "wingfoot",
    Phase.SHOOTING: "bow-arrow",
    Phase.CHARGE: "cavalry",
    Phase.COMBAT: "crossed-swords",
    Phase.BATTLESHOCK: "broken-shield",
}


def card_text(view: View, card: Card) -> CardText:
    if not view.own_cards:
        return figures.card_text(card.name)
    return CardText(card.name, f"Costs {card.cost} · " * bool(card.cost) + card.when, card.effect)
