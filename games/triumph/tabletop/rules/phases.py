"""Stepping through a turn, and ending the game."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import paychests, treachery, turns
from games.triumph.tabletop import books
from games.triumph.tabletop.actions import Battleshock, EndTurn, Finish, NextPhase
from games.triumph.tabletop.data import OBJECTIVES
from games.triumph.tabletop.events import Announced, BattleshockBegan, PhaseBegan
from games.triumph.tabletop.rules.mustering import next_turn, why_not_scorekeeper
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View


def why_no_turn(view: View) -> str | None:
    if view.active is not None:
        return None
    return "The last turn is over." if view.round else "The battle has not begun."


def coming(view: View) -> Phase | None:
    """The phase to step into. None when only the end of the turn is left."""
    if view.turn_is_fresh:
        return Phase.HERO
    return None if view.phase is Phase.BATTLESHOCK else Phase(view.phase + 1)


def step(view: View, enemy: Seat) -> NextPhase | Battleshock | EndTurn:
    """The one way to go on from here."""
    if coming(view) is None:
        return EndTurn()
    return Battleshock() if coming(view) is Phase.BATTLESHOCK else NextPhase(enemy)


def why_not_in_charge(view: View) -> str | None:
    """A turn is moved on by its player, or by the scorekeeper."""
    if view.active is None:
        return why_no_turn(view)
    if not view.keeps_score and view.seat != view.active:
        return f"It is {who(view.active)}’s turn."
    return None


def why_no_step(view: View, kind: type) -> str | None:
    if reason := why_not_in_charge(view):
        return reason
    assert view.active is not None
    if not isinstance(step(view, view.active), kind):
        phase = coming(view)
        return f"Next comes the {f'{phase.title} phase' if phase else 'end of the turn'}."
    return treachery.why_discard_first(view.hand)


def why_not_step(view: View, action: NextPhase | Battleshock | EndTurn) -> str | None:
    if (reason := why_no_step(view, type(action))) or not isinstance(action, NextPhase):
        return reason
    # Only the players can see who is in contact.
    return turns.why_not_enemy(action.enemy, view.rivals_of(view.active), view.phase, ())


def next_phase(state: State, _seat: Seat, action: NextPhase, chance: Chance) -> Iterator[Event]:
    """The neutrals roll once for each phase, even if a correction has it played again."""
    printed = state.printed
    if printed.enemy is not None:
        yield from _end_phase(state)
    if printed.phase in state.enemies:
        printed.enemy = action.enemy
        yield Announced(f"{printed.phase.title} phase again: the enemy is {who(action.enemy)}.")
    else:
        chosen, draws = turns.choose_enemy(printed, action.enemy, chance)
        yield PhaseBegan(chosen.phase, chosen.enemy, chosen.rolls, chosen.gainers, state.active)
        yield from draws
    state.enemies[printed.phase] = action.enemy
    state.declared.pop(printed.phase, None)


def battleshock(state: State, _seat: Seat, _action: Battleshock, _: Chance) -> Iterator[Event]:
    yield from _end_phase(state)
    yield BattleshockBegan(state.active)


def end_turn(state: State, _seat: Seat, _action: EndTurn, chance: Chance) -> Iterator[Event]:
    """Whoever has put off discarding loses their oldest cards."""
    printed = state.printed
    yield from _end_phase(state)
    state.enemies, state.declared = {}, {}
    for seat, player in enumerate(printed.players):
        if treachery.excess(player.hand):
            yield treachery.discard(printed, seat, treachery.least_wanted(player.hand))
    if turns.is_last_turn(printed):
        printed.active = None
        yield Announced("The last turn is over. The scorekeeper counts the Paychests.")
    else:
        yield from next_turn(state, chance)


def why_no_finish(view: View) -> str | None:
    return why_not_scorekeeper(view) or (None if view.round else why_no_turn(view))


def why_not_finish(view: View, action: Finish) -> str | None:
    if len(action.holders) > OBJECTIVES[view.scenario] or set(action.holders) - set(view.seats):
        return f"{view.scenario.full_name} has no such prizes."
    return why_no_finish(view)


def finish(state: State, _seat: Seat, action: Finish, _chance: Chance) -> Iterator[Event]:
    """A turn that was set back may have kills in its later phases, so those end too."""
    for _ in range(state.printed.phase, Phase.BATTLESHOCK + 1):
        yield from _end_phase(state)
    yield from paychests.finish(state.printed, action.holders)


def _end_phase(state: State) -> Iterator[Event]:
    for player, points in zip(state.printed.players, books.slain(state, state.now), strict=True):
        player.slain = points
    yield from turns.end_phase(state.printed)
    state.steps += 1
    state.stopped_for, state.latest, state.spies = (), (), ()
