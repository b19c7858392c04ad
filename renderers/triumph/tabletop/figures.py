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
    when = f"Costs {card.cost} · {card.when}" if card.cost else card.when
    return CardText(card.name, when, card.effect)
