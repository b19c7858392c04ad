"""How a game starts and ends, and which rule judges and carries out each action."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from games.core.chance import Chance
from games.core.deals import Exchange
from games.core.events import Event
from games.core.game import Options, Result
from games.core.referees import Worded
from games.core.refusal import refuse_if
from games.core.seats import Seat
from games.triumph.data import DECK
from games.triumph.printed.events import explaining_draws
from games.triumph.printed.rules import paychests
from games.triumph.printed.rules.setting_up import new_printed_state
from games.triumph.tabletop import actions
from games.triumph.tabletop.events import TableSet
from games.triumph.tabletop.rules import (
    cards,
    corrections,
    deals,
    kills,
    mustering,
    phases,
    skipping,
)
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View, view
from games.triumph.words import BRIEF_EFFECTS

_WhyNot: TypeAlias = Callable[[View, Any], str | None]
_CarryOut: TypeAlias = Callable[[State, Seat, Any, Chance], Iterable[Event]]

_RULES: dict[type, tuple[_WhyNot, _CarryOut]] = {
    actions.Enlist: (mustering.why_not_enlist, mustering.enlist),
    actions.EnlistAll: (mustering.why_not_enlist_all, mustering.enlist_all),
    actions.UseDeck: (mustering.why_not_set_up, mustering.use_deck),
    actions.Start: (mustering.why_not_set_up, mustering.start),
    actions.NextPhase: (phases.why_not_step, phases.next_phase),
    actions.Battleshock: (phases.why_not_step, phases.battleshock),
    actions.EndTurn: (phases.why_not_step, phases.end_turn),
    actions.Skip: (skipping.why_not_skip, skipping.skip),
    actions.Finish: (phases.why_not_finish, phases.finish),
    actions.Kill: (kills.why_not_kill, kills.kill),
    actions.Laurel: (kills.why_not_laurel, kills.laurel),
    actions.Play: (cards.why_not_play, cards.play),
    actions.Look: (cards.why_not_look, cards.look),
    actions.Discard: (cards.why_not_discard, cards.discard),
    actions.Adjust: (corrections.why_not_adjust, corrections.adjust),
    actions.Revive: (corrections.why_not_revive, corrections.revive),
    actions.LateKill: (corrections.why_not_late_kill, corrections.late_kill),
    actions.Amend: (corrections.why_not_amend, corrections.amend),
    actions.WrongLaurel: (corrections.why_not_wrong_laurel, corrections.wrong_laurel),
    actions.WrongAdjust: (corrections.why_not_wrong_adjust, corrections.wrong_adjust),
    actions.StrikeOff: (corrections.why_not_strike_off, corrections.strike_off),
    actions.SetPhase: (corrections.why_not_set_phase, corrections.set_phase),
}


def start(seats: int, options: Options, _chance: Chance) -> tuple[State, list[Event]]:
    printed = new_printed_state(seats, options, DECK)
    printed.all_present = True
    return State(printed), [TableSet(printed.scenario, printed.rounds)]


def why_not(view: View, action: actions.Action) -> str | None:
    """Judged from the mover's view, so a refusal cannot give a secret away."""
    if isinstance(action, Worded) and (reason := mustering.why_not_scorekeeper(view)):
        return reason
    return _RULES[type(action)][0](view, action)


def apply(state: State, seat: Seat, action: actions.Action, chance: Chance) -> list[Event]:
    if isinstance(action, Exchange):
        return list(deals.exchange(state, seat, action))
    refuse_if(why_not(view(state, seat), action))
    effects = {card.name: card.effect for card in state.own_cards} or BRIEF_EFFECTS
    events = _RULES[type(action)][1](state, seat, action, chance)
    return explaining_draws(events, effects.__getitem__)


def result(state: State) -> Result | None:
    return paychests.result(state.printed)
