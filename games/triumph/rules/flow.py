"""How a game starts and ends, and which rule judges and carries out each action."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from games.core.chance import Chance
from games.core.deals import Exchange
from games.core.events import Event
from games.core.game import Options, Result
from games.core.refusal import refuse_if
from games.core.seats import Seat, who
from games.triumph import actions
from games.triumph.actions import Action, Discard, Muster, Prepare, TakeStance
from games.triumph.data import DECK
from games.triumph.events.merging import merged
from games.triumph.events.turns import Opened, StanceTaken
from games.triumph.pieces import Board
from games.triumph.printed.events import explaining_draws
from games.triumph.printed.rules import paychests, treachery
from games.triumph.printed.rules.setting_up import new_printed_state
from games.triumph.rules import (
    army_orders,
    cards,
    charging,
    combat,
    deals,
    movement,
    phases,
    shooting,
    spells,
    turns,
)
from games.triumph.state import General, State
from games.triumph.view import View, view
from games.triumph.words import as_drawn

_WhyNot: TypeAlias = Callable[[View, Any], str | None]
_CarryOut: TypeAlias = Callable[[State, Any, Chance], Iterable[Event]]

_TURN_RULES: dict[type, tuple[_WhyNot, _CarryOut]] = {
    actions.ChangeEnemy: (phases.why_not_change, phases.change_enemy),
    actions.Cast: (spells.why_not_cast, spells.cast),
    actions.Move: (movement.why_not_move, movement.move),
    actions.Advance: (army_orders.why_not_advance, army_orders.advance),
    actions.Shoot: (shooting.why_not_shoot, shooting.shoot),
    actions.ShootAll: (army_orders.why_not_shoot_all, army_orders.shoot_all),
    actions.Charge: (charging.why_not_charge, charging.charge),
    actions.ChargeAll: (army_orders.why_not_charge_all, army_orders.charge_all),
    actions.Fight: (combat.why_not_fight, combat.fight),
    actions.EndTurn: (turns.why_not_end, turns.end_turn),
    actions.Play: (cards.why_not_play, cards.play),
}


def start(seats: int, options: Options, _chance: Chance) -> tuple[State, list[Event]]:
    printed = new_printed_state(seats, options, DECK)
    state = State(printed, Board(seats, printed.scenario), [General() for _ in range(seats)])
    return state, [Opened(printed.scenario, printed.rounds)]


def why_cannot_act(view: View) -> str | None:
    """The rule against any `TurnAction` just now."""
    if view.active is None:
        return "The battle begins when every army is picked."
    if view.active != view.seat:
        return f"It is {who(view.active)}’s turn."
    return treachery.why_discard_first(view.hand)


def why_no_stance(view: View) -> str | None:
    if view.seat in view.waiting:
        return "A standing order is for other players’ turns: give it while you wait."
    return None


def why_not(view: View, action: Action) -> str | None:
    """Judged from the mover's view, so a refusal cannot give a secret away."""
    match action:
        case Exchange():
            return None
        case Muster():
            return turns.why_not_muster(view, action)
        case Discard():
            return treachery.why_not_discard(view.hand, action.cards)
        case Prepare():
            return treachery.why_discard_first(view.hand) or cards.why_not_prepare(view, action)
        case TakeStance(stance):
            same = "That is your standing order already." if stance is view.stance else None
            return why_no_stance(view) or same
    return why_cannot_act(view) or _TURN_RULES[type(action)][0](view, action)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    refuse_if(why_not(view(state, seat), action))
    if seat == state.printed.active and not isinstance(action, Exchange):
        state.just_arrived = False
    return explaining_draws(_carry_out(state, seat, action, chance), as_drawn)


def _carry_out(state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    match action:
        case Exchange():
            return list(deals.exchange(state, seat, action))
        case Muster():
            return list(turns.muster(state, seat, action, chance))
        case Discard():
            return [treachery.discard(state.printed, seat, action.cards)]
        case Prepare():
            return [cards.prepare(state, seat, action)]
        case TakeStance(stance):
            state.generals[seat].stance = stance
            return [StanceTaken(seat, stance)]
    return merged(_TURN_RULES[type(action)][1](state, action, chance))


def result(state: State) -> Result | None:
    return paychests.result(state.printed)
