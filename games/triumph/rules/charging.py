"""The Charge phase."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.triumph.actions import Charge
from games.triumph.data import AMBUSH, AMBUSH_WOUNDS, CALTROPS, HORNS
from games.triumph.events.attacks import Charged, ChargeRoll
from games.triumph.events.effects import Hindered, WoundedByCard
from games.triumph.geometry import DISTANCE, INCHES, Hex, inches, neighbours
from games.triumph.pieces import Board, Mark, Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import combat, odds, phases
from games.triumph.rules.armed_cards import trigger
from games.triumph.rules.wounds import roll_wounds, wound
from games.triumph.state import State
from games.triumph.view import View

RANGE = 12


def needed(board: Board, unit: Unit, target: Unit) -> int:
    bonus = INCHES if board.has_boon(unit.seat, HORNS) else 0
    return inches(unit.hex, target.hex) - bonus


def landings(board: Board, target: Unit) -> list[Hex]:
    return [here for here in neighbours(target.hex) if here not in board.units]


def why_cannot_reach(board: Board, unit: Unit, target: Unit) -> str | None:
    if inches(unit.hex, target.hex) > RANGE:
        return f'A charge reaches {RANGE}" at most.'
    if any(other.seat == target.seat for other in board.touching(unit.hex, unit.seat)):
        return 'A unit within 3" of the enemy cannot charge.'
    return None if landings(board, target) else "No hex beside that unit is free."


def chance_of(board: Board, unit: Unit, target: Unit) -> float:
    return odds.two_dice(needed(board, unit, target))


def worth(board: Board, unit: Unit, target: Unit) -> float:
    return chance_of(board, unit, target) * combat.odds_of(board, unit, target).worth(target)


def why_not_charge(view: View, action: Charge) -> str | None:
    units = view.board.units
    return (
        phases.why_not_actor(view, Phase.CHARGE, action.unit)
        or phases.why_not_victim(view, Phase.CHARGE, action.target)
        or why_cannot_reach(view.board, units[action.unit], units[action.target])
    )


def charge(state: State, action: Charge, chance: Chance) -> Iterator[Event]:
    board, target = state.board, state.board.units[action.target]
    yield from phases.attack(state, Phase.CHARGE, target.seat, chance)
    unit = board.spend(board.units[action.unit], Phase.CHARGE)
    caltrops = yield from trigger(state, CALTROPS, unit.seat)
    if caltrops:
        yield Hindered(unit)
    need = needed(board, unit, target) + INCHES * len(caltrops)
    attempt = ChargeRoll(unit.kind, target, need, chance.die() + chance.die())
    yield Charged((attempt,), unit.seat)
    if attempt.roll < attempt.needed:
        state.mark(Mark(unit.seat, "charge", unit.hex, target.hex))
        return
    unit = board.change(unit, hex=landing(board, unit, target))
    state.mark(Mark(unit.seat, "charge", action.unit, unit.hex))
    if (yield from trigger(state, AMBUSH, unit.seat, only=target.seat)):
        wounds = roll_wounds(AMBUSH_WOUNDS, unit, chance)
        yield WoundedByCard(AMBUSH, unit, wounds)
        yield from wound(state, unit, wounds, target.seat)


def landing(board: Board, unit: Unit, target: Unit) -> Hex:
    """The nearest free hex beside the target; of equals, the one beside the fewest others."""
    return min(
        landings(board, target),
        key=lambda here: (DISTANCE[unit.hex][here], len(board.touching(here, unit.seat))),
    )
