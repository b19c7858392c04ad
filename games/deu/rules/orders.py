"""Sealing a turn's orders, and opening them: flankers, then Artillery, then attackers."""

from collections.abc import Iterator

from games.core.events import Event
from games.core.seats import Seat
from games.deu import events
from games.deu.actions import Orders, Respond
from games.deu.data import ARTILLERY, FLANKERS, UNITS, Card, in_order
from games.deu.pieces import Battle, Fight
from games.deu.rules.combat import damage_of
from games.deu.rules.drawing import why_not_held
from games.deu.rules.turns import end_turn
from games.deu.state import Phase, State
from games.deu.view import View


def why_not_attacker(card: Card) -> str | None:
    return None if card in UNITS else "Only units attack."


def why_not_flanker(card: Card) -> str | None:
    return None if card in FLANKERS else "Only a unit with Flank can flank."


def why_not_artillery(card: Card | None) -> str | None:
    return None if card is None or card in ARTILLERY else "Only Artillery can be fired."


def why_not_orders(view: View, orders: Orders) -> str | None:
    fired = [orders.artillery] if orders.artillery else []
    reasons = [
        *map(why_not_attacker, orders.attackers),
        *map(why_not_flanker, orders.flankers),
        why_not_artillery(orders.artillery),
        why_not_held(view, [*orders.attackers, *orders.flankers, *fired]),
    ]
    return next(filter(None, reasons), None)


def seal(state: State, orders: Orders) -> Iterator[Event]:
    state.orders = orders
    state.phase = Phase.RESPONSE
    yield events.Sealed(state.attacker)


def respond(state: State, move: Respond) -> Iterator[Event]:
    assert state.orders
    orders, army = state.orders, state.armies[state.attacker]
    state.battle = None
    if move.difficult_terrain:
        state.armies[state.defender].play([Card.DIFFICULT_TERRAIN])
        orders = Orders(artillery=orders.artillery)
        yield events.Halted(state.defender)
    state.orders = Orders(orders.attackers, passing=orders.passing)
    if flankers := in_order(orders.flankers):
        army.discard(flankers)
        state.tracker += len(flankers) if state.defender else -len(flankers)
        yield events.Flanked(state.attacker, flankers, state.encirclement(state.defender))
    if orders.artillery:
        army.discard([orders.artillery])
        state.phase, state.owed = Phase.ARTILLERY, 1
        yield events.Fired(state.attacker, orders.artillery)
    else:
        yield from attack(state)


def battle_of(seat: Seat, attackers: tuple[Card, ...], encirclement: int) -> Battle:
    """`encirclement` is the defender's, after this turn's flanking."""
    return Battle(seat, tuple(map(Fight, attackers)), encirclement > 0)


def attack(state: State) -> Iterator[Event]:
    assert state.orders
    attackers, passing = in_order(state.orders.attackers), state.orders.passing
    state.orders = None
    battle = battle_of(state.attacker, attackers, state.encirclement(state.defender))
    if Card.DIFFICULT_TERRAIN not in state.armies[state.defender].played:
        yield events.Attacked(state.attacker, attackers, damage_of(battle))
    if not attackers:
        yield from end_turn(state)
        return
    state.armies[state.attacker].show(attackers)
    state.battle = battle
    state.phase = Phase.BLOCKS
    if passing:
        state.goes = 1
        yield events.Waived(state.attacker)
