"""Whether an action is allowed. Judged from the mover's view, so a refusal keeps every secret."""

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
from games.deu.data import Card
from games.deu.rules import drawing, fighting, orders
from games.deu.state import LOSING, Phase
from games.deu.view import View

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
            return drawing.why_not_held(view, discards)
        case Rally(card):
            return drawing.why_no_rally(view) or drawing.why_not_rallied(view, card)
        case Reserves():
            return drawing.why_not_held(view, [Card.RESERVES])
        case Orders():
            return orders.why_not_orders(view, action)
        case Respond(difficult_terrain):
            return drawing.why_not_held(view, [Card.DIFFICULT_TERRAIN] if difficult_terrain else [])
        case Block(blocks):
            return fighting.why_not_blocks(view, blocks)
        case Tactics(plays):
            return fighting.why_not_plays(view, plays)
        case Lose(from_hand):
            return fighting.why_not_losses(view, from_hand)
