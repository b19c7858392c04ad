"""What is painted on each card."""

from collections.abc import Sequence

from games.deu.data import ARTILLERY, CODES, ENTRENCHING, SHIELDING, UNITS, Card, Kind, Unit
from renderers.kit.palette import CLAY, GOLD, MIST, Colour

ICONS = {
    Card.SLINGERS: "sling",
    Card.BOWMEN: "bowman",
    Card.JAVELINEERS: "thrown-spear",
    Card.PSILOI: "stone-spear",
    Card.AUXILIA: "gladius",
    Card.PELTASTS: "round-shield",
    Card.LEGIONAIRES: "centurion-helmet",
    Card.HOPLITE_PHALANX: "spartan",
    Card.BARBARIANS: "barbarian",
    Card.HORDE: "crossed-axes",
    Card.WARRIORS: "war-axe",
    Card.HORSE_ARCHERS: "bow-arrow",
    Card.NOMADS: "cloaked-figure-on-horseback",
    Card.LIGHT_CHARIOTS: "chariot",
    Card.MEDIUM_CAVALRY: "cavalry",
    Card.CATAPHRACTS: "mounted-knight",
    Card.HEAVY_CHARIOTS: "chariot",
    Card.ELEPHANTS: "elephant",
    Card.WAR_WAGON: "old-wagon",
    Card.BALLISTAS: "ballista",
    Card.CATAPULTS: "catapult",
    Card.ONAGERS: "catapult",
    Card.SCORPIONS: "ballista",
    Card.TREBUCHETS: "trebuchet",
    Card.RALLY: "rally-the-troops",
    Card.RESERVES: "hunting-horn",
    Card.DIFFICULT_TERRAIN: "mountains",
    Card.BLOODLUST: "bloody-sword",
    Card.OVERRUN: "boot-stomp",
    Card.SHIELDS: "roman-shield",
    Card.BREAK_MORALE: "broken-shield",
    Card.OUTFLANK: "encirclement",
    Card.DEFENSIBLE_TERRAIN: "hills",
    Card.TREACHEROUS_TERRAIN: "swamp",
}
KEY = [
    " · ".join(f"{CODES[kind]} {kind}" for kind in kinds)
    for kinds in (list(Kind)[:4], list(Kind)[4:])
]

LEGENDS = {
    **dict.fromkeys(ARTILLERY, "Enemy takes 1 casualty"),
    Card.RALLY: "Take back a casualty",
    Card.RESERVES: "Draw 3 more cards",
    Card.DIFFICULT_TERRAIN: "Enemy may not flank or attack",
    Card.BLOODLUST: "One unit gets +3/+0",
    Card.OVERRUN: "One attacker gets +0/+2",
    **dict.fromkeys(SHIELDING, "MI HI WB blockers evade"),
    **dict.fromkeys(ENTRENCHING, "LI blockers get +3/+0"),
    Card.TREACHEROUS_TERRAIN: "MI HI WB attackers get +3/+0, none evade",
}
"""For the cards that are not units, in few enough words for a card's width."""


def ground(card: Card) -> Colour:
    return CLAY if card in UNITS else MIST if card in ARTILLERY else GOLD


def family(card: Card) -> str:
    if unit := UNITS.get(card):
        return unit.kind
    return "Artillery" if card in ARTILLERY else "Tactics"


def numbers(card: Card) -> str:
    return f"{UNITS[card].force}/{UNITS[card].damage}"


def in_fight(card: Card, enemy: Card | None, force: int) -> str:
    """A unit's numbers and type, and why its Force here is another: '3/3 WB: 6 v HI, +3'."""
    unit = UNITS[card]
    own, reasons = unit.force, []
    if enemy and UNITS[enemy].kind in unit.beats:
        own = unit.special
        reasons.append(f"{own} v {CODES[UNITS[enemy].kind]}")
    if force > own:
        reasons.append(f"+{force - own}")
    kind = f"{CODES[unit.kind]}: {', '.join(reasons)}" if reasons else unit.kind
    return f"{numbers(card)} {kind}"


def codes(kinds: Sequence[Kind]) -> str:
    return " ".join(CODES[kind] for kind in kinds)


def skills(unit: Unit) -> str:
    abilities = {"Scout": unit.scout, "Flank": unit.flank}
    return " ".join(name for name, has_it in abilities.items() if has_it)
