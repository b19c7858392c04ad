"""One order for a whole army: every unit that is not in contact makes an ordinary move."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.triumph.actions import Advance
from games.triumph.data import Kind
from games.triumph.events import Moved
from games.triumph.geometry import Hex, inches
from games.triumph.pieces import Board, Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import phases
from games.triumph.rules.movement import Routes, march, routes, run_needed
from games.triumph.rules.spells import RANGE
from games.triumph.state import State
from games.triumph.view import View

_SURE_CHARGE = 6
_FAIR_CHARGE = 9


def marchers(board: Board, seat: Seat) -> list[Unit]:
    return [
        unit
        for unit in board.army(seat)
        if Phase.MOVEMENT not in unit.spent and not board.touching(unit.hex, seat)
    ]


def goals(view: View) -> list[Seat | Hex]:
    return [*(objective.centre for objective in view.board.terrain.objectives), *view.rivals]


def gap(board: Board, here: Hex, goal: Seat | Hex) -> int:
    spots = [goal] if isinstance(goal, str) else [unit.hex for unit in board.army(goal)]
    return min(inches(here, spot) for spot in spots)


def why_no_advance(view: View) -> str | None:
    if not marchers(view.board, view.me.seat):
        return "Each of your units has moved, or is in contact."
    return phases.why_over(view, Phase.MOVEMENT)


def why_not_advance(view: View, action: Advance) -> str | None:
    goal = action.goal
    if goal not in goals(view) or not (isinstance(goal, str) or view.board.army(goal)):
        return "An army advances on a rival’s units or on an objective."
    neutral = None if isinstance(goal, str) else phases.why_neutral(view, Phase.MOVEMENT, goal)
    return why_no_advance(view) or neutral


def advance(state: State, action: Advance, chance: Chance) -> Iterator[Event]:
    board, seat, goal = state.board, state.active, action.goal
    yield from phases.enter(state, Phase.MOVEMENT, None if isinstance(goal, str) else goal, chance)
    yield Moved((), seat)
    for unit in sorted(marchers(board, seat), key=lambda unit: gap(board, unit.hex, goal)):
        ways = routes(board, unit, state.printed.players[seat].enemy)
        to = _destination(board, unit, goal, ways)
        if to == unit.hex:
            board.spend(unit, Phase.MOVEMENT)
        else:
            yield from march(state, unit, to, ways, chance)


def striking_range(unit: Unit) -> int:
    """From how far a unit does its work, if not by charging."""
    if unit.profile.missile:
        return unit.profile.missile.range
    return RANGE if unit.kind is Kind.WIZARD else 0


def _destination(board: Board, unit: Unit, goal: Seat | Hex, ways: Routes) -> Hex:
    """As near as is useful, in cover if it can be. It runs if a walk would bring it no target."""
    near_enough = 0 if isinstance(goal, str) else striking_range(unit) or _SURE_CHARGE
    spots = [goal] if isinstance(goal, str) else [other.hex for other in board.army(goal)]
    ground = board.terrain

    def rank(here: Hex) -> tuple[int, bool, int]:
        left = min(inches(here, spot) for spot in spots)
        return max(left, near_enough), not ground.shelters(here), len(ways.get(here, ()))

    walks = [here for here, way in ways.items() if not run_needed(board, unit, way)]
    walk = min([unit.hex, *walks], key=rank)
    reach = striking_range(unit) or _FAIR_CHARGE
    if any(inches(walk, other.hex) <= reach for other in board.others(unit.seat)):
        return walk
    return min([walk, *ways], key=rank)
