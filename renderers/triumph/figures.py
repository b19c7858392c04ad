"""What is painted for each unit, house card and scenario."""

from games.triumph import cards
from games.triumph.printed.pieces import Scenario
from games.triumph.roster import Kind
from renderers.triumph.treachery import Legend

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
    cards.ASSASSIN: "plain-dagger",
    cards.SPY: "semi-closed-eye",
    cards.CUTPURSE: "shiny-purse",
    cards.MARCH: "wingfoot",
    cards.HORNS: "hunting-horn",
    cards.BLOODLUST: "bloody-sword",
    cards.AMBUSH: "wolf-trap",
    cards.SHIELDS: "roman-shield",
    cards.CALTROPS: "caltrops",
    cards.JACKAL: "wolf-head",
    cards.OMEN: "raven",
    cards.CROSS: "drama-masks",
}


def legend(key: str) -> Legend:
    card = cards.CARDS[key]
    when = card.when + f" · costs {card.cost}" * bool(card.cost)
    when += " · even if neutral" * card.while_neutral
    return Legend(card.name, when, card.effect, _CARDS[key], card.answers)
