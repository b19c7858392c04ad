"""What is painted for each unit, house card and scenario."""

from games.triumph import data
from games.triumph.data import Kind
from games.triumph.printed.pieces import Scenario
from renderers.triumph.cards import CardText

UNITS = {
    Kind.WARLORD: "crown",
    Kind.WIZARD: "wizard-staff",
    Kind.SPEARMEN: "spartan",
    Kind.GUARDS: "crossed-axes",
    Kind.ARCHERS: "bowman",
    Kind.SLINGERS: "sling",
    Kind.RIDERS: "cavalry",
    Kind.CHARIOTS: "chariot",
    Kind.CYCLOPS: "cyclops",
    Kind.CATAPULT: "catapult",
}

PRIZES = {
    Scenario.BLOOD: "laurels",
    Scenario.ARTEFACT: "holy-grail",
    Scenario.MIGHT: "flying-flag",
    Scenario.TOWER: "stone-tower",
}

WOODS = "pine-tree"
CAMP = "camping-tent"
WARD = "round-shield"

_CARDS = {
    data.ASSASSIN: "plain-dagger",
    data.SPY: "semi-closed-eye",
    data.CUTPURSE: "shiny-purse",
    data.MARCH: "wingfoot",
    data.HORNS: "hunting-horn",
    data.BLOODLUST: "bloody-sword",
    data.AMBUSH: "wolf-trap",
    data.SHIELDS: "roman-shield",
    data.CALTROPS: "caltrops",
    data.JACKAL: "wolf-head",
    data.OMEN: "raven",
    data.CROSS: "drama-masks",
}

GISTS = {
    data.ASSASSIN: "2–4 wounds",
    data.SPY: "See a hand",
    data.CUTPURSE: "Steal 50",
    data.MARCH: '+3" Move',
    data.HORNS: '+3" charge',
    data.BLOODLUST: "+1 to hit",
    data.AMBUSH: "Hurt charger",
    data.SHIELDS: "+1 to saves",
    data.CALTROPS: '−3" charge',
    data.JACKAL: "50 of bounty",
    data.OMEN: "Spoil a shot",
    data.CROSS: "Cancel a card",
}
"""What each card does, in a fifth of the picture's width."""


def card_text(key: str) -> CardText:
    card = data.CARDS[key]
    when = f"{card.when} · costs {card.cost}" if card.cost else card.when
    when += " · even if neutral" if card.while_neutral else ""
    return CardText(card.name, when, card.effect, _CARDS[key], card.answers)
