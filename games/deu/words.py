"""Cards, orders and fights in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.core.words import conjugated, counted, listed, tallied, times
from games.deu.actions import Orders
from games.deu.data import ARTILLERY, CODES, ENTRENCHING, SHIELDING, UNITS, Card
from games.deu.pieces import Battle, Clash, Effect, Outcome, Play

EFFECTS = {
    **dict.fromkeys(ARTILLERY, "The enemy takes 1 casualty"),
    Card.RALLY: "Swap this card for any one of your casualties",
    Card.RESERVES: "Draw 3 more cards",
    Card.DIFFICULT_TERRAIN: "Call off the enemy’s flanking and attack, and lose this card",
    Card.BLOODLUST: "+3 Force for one unit",
    Card.OVERRUN: "+2 Damage for one attacker",
    **dict.fromkeys(SHIELDING, "Medium and Heavy Infantry and Warbands evade when they block"),
    **dict.fromkeys(ENTRENCHING, "+3 Force for every Light Infantry blocker"),
    Card.TREACHEROUS_TERRAIN: (
        "+3 Force for Medium and Heavy Infantry and Warbands that attack; nothing evades them"
    ),
}
BRIEFLY = {
    Card.BLOODLUST: "+3 Force",
    Card.OVERRUN: "+2 Damage",
    **dict.fromkeys(SHIELDING, "Medium and Heavy Infantry and Warband blockers evade"),
    **dict.fromkeys(ENTRENCHING, "+3 Force for Light Infantry blockers"),
    Card.TREACHEROUS_TERRAIN: (
        "Medium and Heavy Infantry and Warbands attack at +3 Force, and cannot be evaded"
    ),
}
"""What each of the combat Tactics does, to follow the words for its play."""
KINDS = ", ".join(f"{code} {kind}" for kind, code in CODES.items())

_SINGULAR = (Card.HOPLITE_PHALANX, Card.HORDE, Card.WAR_WAGON)


def casualties(count: int) -> str:
    return counted(count, "casualty", "casualties")


def of_card(card: Card) -> str:
    if not (unit := UNITS.get(card)):
        return EFFECTS[card]
    return f"{unit.kind} {unit.force}/{unit.damage}"


def with_effects(cards: Iterable[Card]) -> str:
    """'Horde, Reserves ×2 (Draw 3 more cards)'."""
    return ", ".join(times(card, n, EFFECTS.get(card, "")) for card, n in Counter(cards).items())


def in_full(card: Card) -> str:
    """All that a unit's card says."""
    unit = UNITS[card]
    facts = [
        f"{unit.kind}, Force {unit.force}, Damage {unit.damage}.",
        f"Force {unit.special} against {listed(unit.beats)}.",
        f"Evades {listed(unit.evades)}." if unit.evades else "",
        "Scout." if unit.scout else "",
        "Flank." if unit.flank else "",
    ]
    return " ".join(filter(None, facts))


def of_orders(orders: Orders) -> str:
    parts = [
        f"flank with {tallied(orders.flankers)}" if orders.flankers else "",
        f"fire {orders.artillery}" if orders.artillery else "",
        f"attack with {tallied(orders.attackers)}" if orders.attackers else "no attack",
        "no Tactics unless the enemy plays some" if orders.passing else "",
    ]
    return "; ".join(filter(None, parts))


def of_play(battle: Battle, play: Play) -> str:
    if play.fight is None:
        return play.card
    fight = battle.fights[play.fight - 1]
    unit = f"blocking {fight.blocker}" if play.on_blocker else f"attacking {fight.attacker}"
    return f"{play.card} on {unit} ({play.fight})"


def of_plays(battle: Battle, plays: Iterable[Play]) -> str:
    """'Shields ×2 (…evade) and Overrun on attacking Horde (2) for +2 Damage'."""
    told = []
    for play, copies in Counter(plays).items():
        name, effect = times(of_play(battle, play), copies), BRIEFLY[play.card]
        each = " each" if copies > 1 else ""
        told.append(f"{name} ({effect})" if play.fight is None else f"{name} for {effect}{each}")
    return listed(told)


def special_force(unit: Card, enemy: Card) -> str:
    """'6 v Heavy Infantry', if that replaces the unit's own Force against this enemy."""
    kind = UNITS[enemy].kind
    return f"{UNITS[unit].special} v {kind}" if kind in UNITS[unit].beats else ""


def stronger_against(attacker: Card, blockers: Iterable[Card]) -> str:
    """'Warriors attack with Force 6 against your Legionaires'."""
    force = UNITS[attacker].special
    return f"{_does(attacker, 'attack')} with Force {force} against your {listed(blockers, 'or')}"


def of_clash(clash: Clash) -> str:
    """'Bowmen win 7–3'."""
    attacker, blocker = clash.fight.attacker, clash.fight.blocker
    if blocker is None:
        return f"{_does(attacker, 'cause')} {casualties(clash.damage)}"
    score = f"{max(clash.attack, clash.defence)}–{min(clash.attack, clash.defence)}"
    if clash.outcome is Outcome.EVADED:
        return _does(blocker, "evade")
    if clash.outcome is Outcome.BOTH_DESTROYED:
        return f"both die {score}"
    winner, role = (attacker, "attacking ") if clash.blocker_dies else (blocker, "blocking ")
    return f"{role if attacker == blocker else ''}{_does(winner, 'win')} {score}"


def of_fight(clash: Clash, effects: Sequence[Effect]) -> str:
    """The result, with the reason for each number that is not the unit's own, or for an evasion."""
    attacker, blocker = clash.fight.attacker, clash.fight.blocker
    if blocker is None:
        extras = [(str(each.card), each.damage) for each in effects]
        rest = clash.damage - UNITS[attacker].damage - sum(each.damage for each in effects)
        unit = _with_reasons(attacker, "", [*extras, ("encircling", rest)])
        return f"Unblocked {unit} {_verb(attacker, 'cause')} {casualties(clash.damage)}"
    if clash.outcome is Outcome.EVADED:
        shield = next((each.card for each in effects if each.shields), None)
        why = f", thanks to {shield}" if shield else f" any {UNITS[attacker].kind}"
        return f"{attacker} against {blocker}: {of_clash(clash)}{why}"
    attack = [(str(each.card), each.attack) for each in effects]
    defence = [(str(each.card), each.defence) for each in effects]
    first = _with_reasons(attacker, special_force(attacker, blocker), attack)
    second = _with_reasons(blocker, special_force(blocker, attacker), defence)
    return f"{first} against {second}: {of_clash(clash)}"


def _with_reasons(unit: Card, special: str, bonuses: Iterable[tuple[str, int]]) -> str:
    """'Warriors (6 v Heavy Infantry, Bloodlust +3)'."""
    totals: Counter[str] = Counter()
    for cause, amount in bonuses:
        totals[cause] += amount
    reasons = [special, *(f"{cause} +{amount}" for cause, amount in totals.items() if amount)]
    return f"{unit} ({', '.join(filter(None, reasons))})" if any(reasons) else unit


def _does(unit: Card, verb: str) -> str:
    return f"{unit} {_verb(unit, verb)}"


def _verb(unit: Card, verb: str) -> str:
    return conjugated(verb, several=unit not in _SINGULAR)
