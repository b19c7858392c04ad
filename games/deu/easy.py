"""A computer player that follows rules of thumb. It never scouts."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from games.core.chance import Chance
from games.deu import drawing, fighting
from games.deu.actions import Action, Block, Draw, Lose, Orders, Rally, Reserves, Respond, Tactics
from games.deu.cards import ARTILLERY, COMBAT_TACTICS, FLANKERS, UNITS, Card, without
from games.deu.combat import Battle
from games.deu.state import LOSING, Phase
from games.deu.view import View

T = TypeVar("T")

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
            guns = [card for card in hand if card in ARTILLERY]
            return Draw((*(card for card in hand if not _worth(card)), *guns[1:]))
        case Phase.BLOCKS:
            return Block(_greedily(view, fighting.open_blocks, view.field.blocked))
        case Phase.TACTICS:
            return Tactics(_greedily(view, fighting.open_plays, view.field.playing))
    if not drawing.why_no_rally(view):
        return Rally(max(view.me.casualties, key=_worth))
    if Card.RESERVES in hand and view.me.drawable:
        return Reserves()
    return _orders(view) if view.phase is Phase.ORDERS else Respond(Card.DIFFICULT_TERRAIN in hand)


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


def _greedily(
    view: View,
    options: Callable[[View, Sequence[T]], list[T]],
    battle_after: Callable[[Sequence[T]], Battle],
) -> tuple[T, ...]:
    """Add whichever block or play gains most, for as long as any gains."""
    sign = 1 if view.seat == view.attacker else -1

    def gain(picks: tuple[T, ...]) -> int:
        clashes = battle_after(picks).clashes()
        return sign * sum(each.damage + each.blocker_dies - each.attacker_dies for each in clashes)

    made: tuple[T, ...] = ()
    while (best := max([made, *((*made, o) for o in options(view, made))], key=gain)) != made:
        made = best
    return made
