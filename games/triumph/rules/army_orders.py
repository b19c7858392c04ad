"""Orders for several units at once, which are carried out one after another.

Each must be lawful when they are given. One that an earlier order has made unlawful is dropped.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.triumph.actions import Advance, Charge, ChargeAll, Move, Shoot, ShootAll
from games.triumph.events.turns import Moved
from games.triumph.geometry import Hex
from games.triumph.pieces import Board, Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import charging, movement, phases, shooting
from games.triumph.state import State
from games.triumph.view import View, view

_Order = TypeVar("_Order", Move, Shoot, Charge)


def marchers(board: Board, seat: Seat) -> list[Unit]:
    return [
        unit
        for unit in board.army(seat)
        if Phase.MOVEMENT not in unit.spent and not board.touching(unit.hex, seat)
    ]


def goals(seen: View) -> list[Seat | Hex]:
    return [*(objective.centre for objective in seen.board.terrain.objectives), *seen.rivals]


def why_no_advance(seen: View) -> str | None:
    if not marchers(seen.board, seen.me.seat):
        return "Each of your units has moved, or is in contact."
    return phases.why_over(seen, Phase.MOVEMENT)


def why_not_goal(seen: View, goal: Seat | Hex) -> str | None:
    if goal not in goals(seen) or not (isinstance(goal, str) or seen.board.army(goal)):
        return "An army advances on a rival’s units or on an objective."
    neutral = None if isinstance(goal, str) else phases.why_neutral(seen, Phase.MOVEMENT, goal)
    return why_no_advance(seen) or neutral


def enemy_in_advance(seen: View, goal: Seat | Hex) -> Seat:
    return seen.me.last_enemy if isinstance(goal, str) else goal


def why_not_advance(seen: View, action: Advance) -> str | None:
    def why_not(move: Move) -> str | None:
        return movement.why_not_move(seen, move, enemy_in_advance(seen, action.goal))

    return why_not_goal(seen, action.goal) or _why_not_each(action.moves, why_not)


def why_not_shoot_all(seen: View, action: ShootAll) -> str | None:
    if not action.shots:
        return _why_none(seen, Phase.SHOOTING, action.enemy, "units can shoot at")
    reason = _why_not_each(action.shots, lambda shot: shooting.why_not_shoot(seen, shot))
    return reason or _why_not_all_at(seen, action.enemy, action.shots)


def why_not_charge_all(seen: View, action: ChargeAll) -> str | None:
    if not action.charges:
        return _why_none(seen, Phase.CHARGE, action.enemy, "close-combat units can charge")
    reason = _why_not_each(action.charges, lambda charge: charging.why_not_charge(seen, charge))
    return reason or _why_not_all_at(seen, action.enemy, action.charges)


def advance(state: State, action: Advance, chance: Chance) -> Iterator[Event]:
    seat, goal = state.active, action.goal
    yield from phases.enter(state, Phase.MOVEMENT, None if isinstance(goal, str) else goal, chance)
    yield Moved((), seat)
    for move in _still_lawful(state, action.moves, movement.why_not_move):
        yield from movement.move(state, move, chance)
    for unit in marchers(state.board, seat):
        state.board.spend(unit, Phase.MOVEMENT)


def shoot_all(state: State, action: ShootAll, chance: Chance) -> Iterator[Event]:
    for shot in _still_lawful(state, action.shots, shooting.why_not_shoot):
        yield from shooting.shoot(state, shot, chance)


def charge_all(state: State, action: ChargeAll, chance: Chance) -> Iterator[Event]:
    for charge in _still_lawful(state, action.charges, charging.why_not_charge):
        yield from charging.charge(state, charge, chance)


def _why_not_each(orders: Sequence[_Order], why_not: Callable[[_Order], str | None]) -> str | None:
    if len({order.unit for order in orders}) < len(orders):
        return "A unit acts once in a phase."
    return next(filter(None, map(why_not, orders)), None)


def _why_none(seen: View, phase: Phase, enemy: Seat, units_can: str) -> str:
    reason = phases.why_over(seen, phase) or phases.why_neutral(seen, phase, enemy)
    return reason or f"None of your {units_can} that player."


def _why_not_all_at(seen: View, enemy: Seat, attacks: Sequence[Shoot | Charge]) -> str | None:
    if {seen.board.units[attack.target].seat for attack in attacks} != {enemy}:
        return f"These orders must all attack {who(enemy)}."
    return None


def _still_lawful(
    state: State, orders: Sequence[_Order], why_not: Callable[[View, _Order], str | None]
) -> Iterator[_Order]:
    """Each is judged only when the one before it has been carried out."""
    for order in orders:
        if not why_not(view(state, state.active), order):
            yield order
