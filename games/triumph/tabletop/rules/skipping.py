"""Taking several steps of a turn at once. Each is played in full, with its rolls and its bonus."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.triumph.printed.events import EnemyChosen
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import treachery, turns
from games.triumph.tabletop.actions import Battleshock, EndTurn, NextPhase, Skip
from games.triumph.tabletop.events import Stopped
from games.triumph.tabletop.rules import phases
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View


def why_no_skip(view: View) -> str | None:
    if reason := phases.why_not_in_charge(view):
        return reason
    if view.turn_is_fresh:
        return "The Hero phase needs its enemy first: pick one with /tabletop next."
    return treachery.why_discard_first(view.hand)


def why_not_skip(view: View, action: Skip) -> str | None:
    if reason := why_no_skip(view):
        return reason
    if action.to is not None and action.to <= view.phase:
        return f"The turn has already reached its {view.phase.title} phase."
    if action.enemy is None:
        return None
    phase = action.to or Phase.BATTLESHOCK
    return turns.why_not_enemy(action.enemy, view.rivals_of(view.active), phase, ())


def skip(state: State, seat: Seat, action: Skip, chance: Chance) -> Iterator[Event]:
    """It stops in a phase in which a neutral draws a card, since that can be played at once."""
    printed = state.printed
    if action.to is not None and action.enemy is not None:
        state.declared[action.to] = action.enemy
    while printed.phase is not action.to:
        if printed.phase is Phase.BATTLESHOCK:
            yield from phases.end_turn(state, seat, EndTurn(), chance)
            return
        events = _step(state, seat, chance)
        yield from events
        gainers = next((event.gainers for event in events if isinstance(event, EnemyChosen)), ())
        if gainers and printed.phase is not action.to:
            state.stopped_for = gainers
            yield Stopped(printed.phase, gainers)
            return


def _step(state: State, seat: Seat, chance: Chance) -> list[Event]:
    printed = state.printed
    if printed.phase is Phase.COMBAT:
        return list(phases.battleshock(state, seat, Battleshock(), chance))
    assert printed.enemy is not None
    enemy = state.declared.get(Phase(printed.phase + 1), printed.enemy)
    return list(phases.next_phase(state, seat, NextPhase(enemy), chance))
