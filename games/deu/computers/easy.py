"""A computer player that follows rules of thumb. It never scouts."""

from games.core.chance import Chance
from games.deu.actions import Action, Block, Draw, Lose, Orders, Rally, Reserves, Respond, Tactics
from games.deu.computers.greedy import greedily
from games.deu.data import ARTILLERY, COMBAT_TACTICS, FLANKERS, HAND_SIZE, UNITS, Card, without
from games.deu.pieces import Battle
from games.deu.rules import drawing, fighting
from games.deu.rules.combat import clashes
from games.deu.state import LOSING, Phase
from games.deu.view import View

_WORTH = {
    **{card: 1.5 + unit.damage / 2 + unit.force / 10 for card, unit in UNITS.items()},
    **dict.fromkeys(ARTILLERY, 1.2),
    Card.RESERVES: 4,
    Card.RALLY: 3,
    Card.DIFFICULT_TERRAIN: 3,
    Card.OVERRUN: 1.5,
}
"""The other Tactics help too seldom to keep a place in the hand."""


def easy(view: View, _chance: Chance) -> Action:
    hand = view.me.hand
    if view.phase in LOSING:
        spare = max(fighting.least_from_hand(view), sum(not _worth(card) for card in hand))
        return Lose(tuple(sorted(hand, key=_worth)[: min(spare, view.owed)]))
    match view.phase:
        case Phase.DRAW:
            artillery = [card for card in hand if card in ARTILLERY]
            return Draw((*(card for card in hand if not _worth(card)), *artillery[1:]))
        case Phase.BLOCKS:
            return Block(
                greedily(view, fighting.open_blocks, lambda b: _gain(view, view.field.blocked(b)))
            )
        case Phase.TACTICS:
            return Tactics(
                greedily(view, fighting.open_plays, lambda p: _gain(view, view.field.playing(p)))
            )
    fallen = [card for card in view.me.casualties if card is not Card.RALLY]
    if fallen and not drawing.why_no_rally(view):
        return Rally(max(fallen, key=_worth))
    if Card.RESERVES in hand and view.me.drawable:
        return Reserves()
    if view.phase is Phase.ORDERS:
        return _orders(view)
    return Respond(Card.DIFFICULT_TERRAIN in hand and view.me.surviving > HAND_SIZE)


def _worth(card: Card) -> float:
    return _WORTH.get(card, 0)


def _orders(view: View) -> Orders:
    """Flank just enough to encircle. Units that do little Damage stay behind to block."""
    hand = view.me.hand
    riders = sorted((card for card in hand if card in FLANKERS), key=_worth)
    flankers = tuple(riders[: max(0, 1 - view.enemy.encirclement)])
    encircling = view.enemy.encirclement + len(flankers) > 0
    units = [card for card in without(hand, flankers) if card in UNITS]
    attackers = tuple(card for card in units if UNITS[card].damage + encircling > 1)
    artillery = next((card for card in hand if card in ARTILLERY), None)
    passing = bool(attackers) and not any(card in COMBAT_TACTICS for card in hand)
    return Orders(attackers, flankers, artillery, passing)


def _gain(view: View, battle: Battle) -> int:
    total = sum(each.damage + each.blocker_dies - each.attacker_dies for each in clashes(battle))
    return total if view.seat == view.attacker else -total
