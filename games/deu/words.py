"""Cards, orders and fights in words."""

from games.core.words import counted, listed, tallied
from games.deu.actions import Orders
from games.deu.data import ARTILLERY, CODES, ENTRENCHING, SHIELDING, UNITS, Card
from games.deu.pieces import Battle, Clash, Outcome, Play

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
KINDS = ", ".join(f"{code} {kind}" for kind, code in CODES.items())

_SINGULAR = (Card.HOPLITE_PHALANX, Card.HORDE, Card.WAR_WAGON)


def casualties(count: int) -> str:
    return counted(count, "casualty", "casualties")


def of_card(card: Card) -> str:
    if not (unit := UNITS.get(card)):
        return EFFECTS[card]
    return f"{unit.kind} {unit.force}/{unit.damage}"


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


def of_fight(clash: Clash) -> str:
    if clash.fight.blocker is None:
        return f"Unblocked {of_clash(clash)}"
    return f"{clash.fight.attacker} against {clash.fight.blocker}: {of_clash(clash)}"


def _does(unit: Card, verb: str) -> str:
    return f"{unit} {verb}s" if unit in _SINGULAR else f"{unit} {verb}"
