"""Which move is allowed when, and what it does."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.refusal import refuse_if
from games.core.seats import Seat
from games.deu import drawing, fighting, orders
from games.deu.actions import (
    Action,
    Block,
    Draw,
    Lose,
    Orders,
    Rally,
    Reserves,
    Respond,
    Scout,
    Tactics,
)
from games.deu.cards import Card
from games.deu.state import FIGHTING, LOSING, LastMove, Phase, State
from games.deu.view import View, view, why_not_held

PHASES: dict[type[Action], tuple[Phase, ...]] = {
    Scout: (Phase.DRAW,),
    Draw: (Phase.DRAW,),
    Rally: (Phase.ORDERS, Phase.RESPONSE),
    Reserves: (Phase.ORDERS, Phase.RESPONSE),
    Orders: (Phase.ORDERS,),
    Respond: (Phase.RESPONSE,),
    Block: (Phase.BLOCKS,),
    Tactics: (Phase.TACTICS,),
    Lose: LOSING,
}
_DUE = {
    Phase.DRAW: "Your turn opens with scouting, discarding and drawing.",
    Phase.ORDERS: "You have drawn, and now send your orders: attack, or hold.",
    Phase.RESPONSE: "The enemy’s orders are still sealed. Continue to open them.",
    Phase.ARTILLERY: "First take the casualty from the Artillery.",
    Phase.BLOCKS: "First choose your blocks.",
    Phase.TACTICS: "It is your go to play Tactics, or to pass.",
    Phase.CASUALTIES: "First take your casualties.",
}


def why_not_now(view: View, kind: type[Action]) -> str | None:
    return None if view.phase in PHASES[kind] else f"Not now. {_DUE[view.phase]}"


def why_not(view: View, action: Action) -> str | None:
    """Judged from the mover's view, so a refusal cannot give a secret away."""
    if reason := why_not_now(view, type(action)):
        return reason
    match action:
        case Scout(unit, at):
            return (
                drawing.why_no_scouting(view)
                or drawing.why_not_scout(view, unit)
                or drawing.why_not_sight(view, at)
            )
        case Draw(discards):
            return why_not_held(view, discards)
        case Rally(card):
            return drawing.why_no_rally(view) or drawing.why_not_rallied(view, card)
        case Reserves():
            return why_not_held(view, [Card.RESERVES])
        case Orders():
            return orders.why_not_orders(view, action)
        case Respond(difficult_terrain):
            return why_not_held(view, [Card.DIFFICULT_TERRAIN] * difficult_terrain)
        case Block(blocks):
            return fighting.why_not_blocks(view, blocks)
        case Tactics(plays):
            return fighting.why_not_plays(view, plays)
        case Lose(from_hand):
            return fighting.why_not_losses(view, from_hand)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    refuse_if(why_not(view(state, seat), action))
    state.last_move = LastMove(seat, Orders() if isinstance(action, Orders) else action)
    events = list(_perform(state, action, chance))
    while forced := _forced(state):
        events += _perform(state, forced, chance)
    return events


def _perform(state: State, action: Action, chance: Chance) -> Iterator[Event]:
    match action:
        case Scout():
            return drawing.scout(state, action, chance)
        case Draw():
            return drawing.refill(state, action, chance)
        case Rally(card):
            return drawing.rally(state, state.up, card)
        case Reserves():
            return drawing.call_reserves(state, state.up, chance)
        case Orders():
            return orders.seal(state, action)
        case Respond():
            return orders.respond(state, action)
        case Block():
            return fighting.block(state, action)
        case Tactics():
            return fighting.take_go(state, action)
        case Lose():
            return fighting.lose(state, action, chance)


def _forced(state: State) -> Action | None:
    """The only move, where the sizes of hand and piles prove to everyone that there is no other."""
    army = state.armies[state.up]
    if state.phase in LOSING:
        wiped_out = state.owed >= len(army.hand) + army.draw_size + len(army.discards)
        return Lose(army.hand) if wiped_out or not army.hand else None
    if state.phase in FIGHTING and not army.hand:
        return Block() if state.phase is Phase.BLOCKS else Tactics()
    return None
