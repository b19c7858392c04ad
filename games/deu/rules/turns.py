"""The end of a turn, where a stalemate or a rout ends the game."""

from collections.abc import Iterator

from games.core.events import Event
from games.deu import events
from games.deu.data import HAND_SIZE, STALEMATE
from games.deu.state import Phase, State


def end_turn(state: State) -> Iterator[Event]:
    state.quiet_turns += 1
    for army in state.armies:
        army.clear_table()
        if army.surviving < army.lowest:
            army.lowest, state.quiet_turns = army.surviving, 0
    if state.quiet_turns == STALEMATE:
        state.phase = Phase.STALEMATE
        return
    state.attacker, state.turn = state.defender, state.turn + 1
    state.scouted, state.goes = False, 0
    # Nothing before the draw can add to hand, Draw and Discard: a Rally is one card for another.
    routed = state.armies[state.attacker].surviving < HAND_SIZE
    state.phase = Phase.ROUT if routed else Phase.DRAW
    yield events.Began(state.attacker, state.turn)
