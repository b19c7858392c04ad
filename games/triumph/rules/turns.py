"""Mustering, and the beginning and end of each turn."""

from collections.abc import Iterator
from math import hypot

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.triumph.actions import EndTurn, Muster
from games.triumph.data import ANSWERS, ARMIES, ROSTER
from games.triumph.events.turns import Mustered, NeutralsRolled, Returned
from games.triumph.geometry import DISTANCE, position, within
from games.triumph.pieces import Board, Unit
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import paychests, turns
from games.triumph.rules import battleshock, combat, phases, truces
from games.triumph.state import State
from games.triumph.view import View


def why_no_muster(view: View) -> str | None:
    return "You have picked your army." if view.me.army else None


def why_not_muster(view: View, action: Muster) -> str | None:
    return why_no_muster(view) or (None if action.army in ARMIES else "There is no such army.")


def muster(state: State, seat: Seat, action: Muster, chance: Chance) -> Iterator[Event]:
    state.generals[seat].army = action.army
    yield Mustered(seat, action.army)
    armies = [general.army for general in state.generals if general.army]
    if len(armies) == len(state.generals):
        for owner, army in enumerate(armies):
            _deploy(state.board, owner, army)
        yield from _begin_turn(state, chance)


def why_not_end(view: View, action: EndTurn) -> str | None:
    return phases.why_neutral(view, Phase.COMBAT, action.enemy)


def end_turn(state: State, action: EndTurn, chance: Chance) -> Iterator[Event]:
    printed, board = state.printed, state.board
    yield from combat.fight_out(state, action.enemy, chance)
    yield from phases.close(state, chance)
    yield from battleshock.take_tests(state, chance)
    yield from turns.end_phase(printed)
    holders = [board.holder(objective) for objective in board.terrain.objectives]
    if holders[0] == state.active:
        yield from paychests.pay_laurel(printed, state.active, "holding the centre")
    yield from truces.end_turn(state)
    yield NeutralsRolled(tuple(state.choices), state.active)
    state.choices = []
    if turns.is_last_turn(printed):
        yield from paychests.finish(printed, holders)
    else:
        yield from _begin_turn(state, chance)


def _deploy(board: Board, seat: Seat, army: str) -> None:
    """In and around the camp, on the side that faces the centre."""
    ground = within(board.terrain.camps[seat], 1)
    places = sorted(ground, key=lambda here: (round(hypot(*position(here)), 3), here))
    for kind, here in zip(ARMIES[army].units, places, strict=False):
        board.units[here] = Unit(seat, kind, here, ROSTER[kind].full_strength)


def _begin_turn(state: State, chance: Chance) -> Iterator[Event]:
    yield from turns.next_turn(state.printed, chance, ANSWERS)
    seat = state.active
    state.board.units = {
        here: Unit(unit.seat, unit.kind, here, unit.strength, unit.warded and unit.seat != seat)
        for here, unit in state.board.units.items()
    }
    state.generals[seat].has_begun = state.just_arrived = True
    state.marked = False
    truces.begin_turn(state)
    yield from _bring_back(state, seat)


def _bring_back(state: State, seat: Seat) -> Iterator[Event]:
    """The cheapest destroyed unit that has not yet returned, on the free hex nearest the camp."""
    general, board = state.generals[seat], state.board
    if kinds := [kind for kind in general.fallen if kind not in general.returned]:
        kind = min(kinds, key=lambda kind: ROSTER[kind].points)
        general.fallen = tuple(other for other in general.fallen if other is not kind)
        general.returned += (kind,)
        from_camp = DISTANCE[board.terrain.camps[seat]]
        here = min(
            (here for here in from_camp if here not in board.units), key=from_camp.__getitem__
        )
        board.units[here] = Unit(seat, kind, here, ROSTER[kind].full_strength)
        yield Returned(board.units[here])
