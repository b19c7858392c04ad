"""How `strong` shares its units between attack, flank and defence."""

from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from games.core.chance import Chance
from games.deu.actions import Orders
from games.deu.computers import evaluation
from games.deu.computers.guessing import Unseen
from games.deu.data import (
    AIMED,
    ARTILLERY,
    FLANKERS,
    HAND_SIZE,
    OVERRUN_BONUS,
    UNITS,
    Card,
    in_order,
    without,
)
from games.deu.pieces import Fight
from games.deu.rules.combat import clash
from games.deu.view import View

GUESSES = 40
DEFENCE = 0.55
"""The weight of next turn's blocks beside this turn's attack."""
KEPT_UNIT = 1.1
"""What a unit kept back is worth apart from its blocks: it can still attack later."""

_NEXT_HAND = HAND_SIZE + 1
"""One more than a hand, to allow for Reserves."""


class Threat(NamedTuple):
    """One guess at the enemy's units."""

    blockers: Sequence[Card]
    attackers: Sequence[Card]
    """In its next turn."""


def plan(view: View, chance: Chance) -> Orders:
    """Start from an attack by all, and give units other jobs for as long as that gains."""
    hand, unseen = view.me.hand, Unseen(view)
    units = _units(hand)
    threats = [_threat(view, unseen, chance) for _ in range(GUESSES if units else 0)]
    artillery = next((card for card in hand if card in ARTILLERY), None)
    overruns = hand.count(Card.OVERRUN)

    @cache
    def attack(attackers: tuple[Card, ...], encircling: bool) -> float:
        if not attackers:
            return 0
        to_rout = evaluation.to_rout(view.enemy) - bool(artillery) - OVERRUN_BONUS * overruns
        return overruns + fmean(_gain(attackers, t.blockers, encircling, to_rout) for t in threats)

    @cache
    def defence(kept: tuple[Card, ...], encircled: bool) -> float:
        if Card.DIFFICULT_TERRAIN in hand:
            return 0
        return -fmean(
            _gain(t.attackers, kept, encircled, evaluation.to_rout(view.me)) for t in threats
        )

    def worth(orders: Orders) -> float:
        lead = view.enemy.encirclement + len(orders.flankers)
        kept = without(units, orders.attackers + orders.flankers)
        return (
            attack(orders.attackers, lead > 0)
            + DEFENCE * defence(kept, lead < 0)
            + KEPT_UNIT * len(kept)
            + evaluation.of_tracker(view, len(orders.flankers))
        )

    best = Orders(units)
    while best.attackers and (better := max([best, *_variations(best)], key=worth)) != best:
        best = better
    has_tactics = any(card in (*AIMED, Card.TREACHEROUS_TERRAIN) for card in hand)
    return Orders(
        best.attackers, best.flankers, artillery, bool(best.attackers) and not has_tactics
    )


def _variations(orders: Orders) -> Iterator[Orders]:
    """With one attacker kept back, or with the weakest few riders sent to the flank."""
    attackers, flankers = orders.attackers, orders.flankers
    for card in dict.fromkeys(attackers):
        yield Orders(without(attackers, [card]), flankers)
    riders = sorted((card for card in attackers if card in FLANKERS), key=evaluation.of_card)
    for count in range(1, len(riders) + 1):
        yield Orders(without(attackers, riders[:count]), in_order([*flankers, *riders[:count]]))


def _threat(view: View, unseen: Unseen, chance: Chance) -> Threat:
    enemy = view.enemy
    hidden = enemy.hand_size - len(enemy.hand)
    cards = unseen.sample(enemy, hidden + _NEXT_HAND, chance)
    coming = enemy.top + cards[hidden:] + enemy.discards
    return Threat(_units(enemy.hand + cards[:hidden]), _units(coming[:_NEXT_HAND]))


def _gain(
    attackers: Sequence[Card], blockers: Sequence[Card], encircling: bool, to_rout: int
) -> float:
    """What an attack is worth if the defender takes the best block first, then the next best."""
    gain = lost = sum(UNITS[card].damage + encircling for card in attackers)
    blocks = [
        (*_block(attacker, blocker, encircling), row, column)
        for row, attacker in enumerate(attackers)
        for column, blocker in enumerate(blockers)
    ]
    stopped, busy = set(), set()
    for saved, spared, row, column in sorted(blocks, reverse=True):
        if saved > 0 and row not in stopped and column not in busy:
            stopped.add(row)
            busy.add(column)
            gain, lost = gain - saved, lost - spared
    return gain + evaluation.ROUT * (lost >= to_rout)


@cache
def _block(attacker: Card, blocker: Card, encircling: bool) -> tuple[int, int]:
    """What a block is worth to the defender, and how many of the defender's cards it spares."""
    fought = clash(Fight(attacker, blocker))
    spared = UNITS[attacker].damage + encircling - fought.blocker_dies
    return spared + fought.attacker_dies, spared


def _units(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card in UNITS)
