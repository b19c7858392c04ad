"""The Movement phase: walking, running and retreating."""

from collections.abc import Iterator
from typing import TypeAlias

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.triumph.actions import Move
from games.triumph.data import MARCH
from games.triumph.events.turns import Moved, RanShort, UnitMove
from games.triumph.geometry import DISTANCE, INCHES, Hex, neighbours, within
from games.triumph.pieces import Board, Mark, Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import phases
from games.triumph.state import State
from games.triumph.view import View

Routes: TypeAlias = dict[Hex, tuple[Hex, ...]]
"""Each hex where a move can end, with the shortest way to it."""

BEST_RUN = 6


def pace(board: Board, unit: Unit) -> int:
    bonus = INCHES if board.has_boon(unit.seat, MARCH) else 0
    return unit.profile.move + bonus


def run_needed(board: Board, unit: Unit, way: tuple[Hex, ...]) -> int:
    """The roll that a way takes, or 0 for a walk."""
    return max(len(way) * INCHES - pace(board, unit), 0)


def routes(board: Board, unit: Unit, enemy: Seat) -> Routes:
    """A neutral within 3" counts as an enemy. Any other can be passed, but not stopped beside."""
    barred: set[Hex] = set()
    crowded = set(board.units)
    for other in board.others(unit.seat):
        hostile = other.seat == enemy or DISTANCE[unit.hex][other.hex] == 1
        (barred if hostile else crowded).update(within(other.hex, 1))
    ways: Routes = {unit.hex: ()}
    edge = [unit.hex]
    for _ in range((pace(board, unit) + BEST_RUN) // INCHES):
        behind, edge = edge, []
        for here in behind:
            for there in neighbours(here):
                if there not in ways and there not in barred:
                    ways[there] = (*ways[here], there)
                    edge.append(there)
    return {there: way for there, way in ways.items() if there not in crowded}


def why_not_mover(view: View, here: Hex) -> str | None:
    if reason := phases.why_not_actor(view, Phase.MOVEMENT, here):
        return reason
    free = routes(view.board, view.board.units[here], view.me.last_enemy)
    return None if free else "That unit is hemmed in."


def why_not_end(board: Board, unit: Unit, to: Hex, ways: Routes) -> str | None:
    if to in ways:
        return None
    if to in board.units or to not in DISTANCE:
        return "A move ends on an empty hex."
    if board.touching(to, unit.seat):
        return 'No move ends within 3" of an enemy or a neutral: that takes a charge.'
    return 'That is too far, even at a run. A move cannot pass within 3" of an enemy.'


def why_not_move(view: View, action: Move, enemy: Seat | None = None) -> str | None:
    """`enemy` is this phase's, if it is to be another than the last."""
    if reason := phases.why_not_actor(view, Phase.MOVEMENT, action.unit):
        return reason
    unit = view.board.units[action.unit]
    ways = routes(view.board, unit, view.me.last_enemy if enemy is None else enemy)
    return why_not_end(view.board, unit, action.to, ways)


def move(state: State, action: Move, chance: Chance) -> Iterator[Event]:
    """A run that rolls short stops at the last hex of its way where a move may end."""
    yield from phases.enter(state, Phase.MOVEMENT, None, chance)
    board, unit, to = state.board, state.board.units[action.unit], action.to
    ways = routes(board, unit, state.printed.players[unit.seat].enemy)
    way = ways[to]
    run = chance.die() if run_needed(board, unit, way) else None
    covered = way[: (pace(board, unit) + (run or 0)) // INCHES]
    end = next((here for here in reversed(covered) if here in ways), unit.hex)
    ran_or_retreated = run or board.touching(unit.hex, unit.seat)
    given_up = (Phase.SHOOTING, Phase.CHARGE) if ran_or_retreated else ()
    board.change(board.spend(unit, Phase.MOVEMENT, *given_up), hex=end)
    state.mark(Mark(unit.seat, "move", unit.hex, end))
    yield Moved((UnitMove(unit.kind, end, run),), unit.seat)
    if end != to:
        yield RanShort(((unit.kind, to),), unit.seat)
