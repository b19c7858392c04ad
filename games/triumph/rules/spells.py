"""The Hero phase: a Wizard casts one spell."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from statistics import fmean

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.triumph.actions import Cast
from games.triumph.data import BOLT_WOUNDS, OMEN, Kind
from games.triumph.events.attacks import SpellCast, spell_title
from games.triumph.geometry import inches
from games.triumph.pieces import Board, Mark, Unit
from games.triumph.printed.events import Foiled
from games.triumph.printed.pieces import Phase
from games.triumph.rules import phases
from games.triumph.rules.armed_cards import trigger
from games.triumph.rules.wounds import roll_wounds, wound
from games.triumph.state import State
from games.triumph.view import View

RANGE = 18
BOLT = 5
WARD = 6


def wizard(board: Board, seat: Seat) -> Unit | None:
    return next((unit for unit in board.army(seat) if unit.kind is Kind.WIZARD), None)


def can_unbind(board: Board, caster: Unit, enemy: Seat) -> bool:
    """Only the enemy player may try."""
    rival = wizard(board, enemy)
    return rival is not None and inches(rival.hex, caster.hex) <= RANGE


def chance_of(view: View, target: Unit) -> float:
    caster = wizard(view.board, view.me.seat)
    assert caster
    ward = target.seat == view.seat
    opposed = can_unbind(view.board, caster, view.me.last_enemy if ward else target.seat)
    return _chance(WARD if ward else BOLT, opposed)


@cache
def _chance(needed: int, opposed: bool) -> float:
    rolls = [sum(dice) for dice in product(range(1, 7), repeat=2)]
    unbindings: list[int | None] = [*rolls] if opposed else [None]
    return fmean(_works(needed, roll, unbinding) for roll in rolls for unbinding in unbindings)


def _works(needed: int, roll: int, unbinding: int | None) -> bool:
    return roll >= max(needed, unbinding or 0)


def why_no_spell(view: View) -> str | None:
    caster = wizard(view.board, view.me.seat)
    return phases.why_not_actor(view, Phase.HERO, caster.hex) if caster else "You have no Wizard."


def why_not_cast(view: View, action: Cast) -> str | None:
    caster = wizard(view.board, view.me.seat)
    if (reason := why_no_spell(view)) or caster is None:
        return reason
    target = view.board.units.get(action.target)
    friend = target is not None and target.seat == view.seat
    if not friend and (reason := phases.why_not_victim(view, Phase.HERO, action.target)):
        return reason
    return f'A spell reaches {RANGE}".' if inches(caster.hex, action.target) > RANGE else None


def cast(state: State, action: Cast, chance: Chance) -> Iterator[Event]:
    board = state.board
    owner = board.units[action.target].seat
    ward = owner == state.active
    if ward:
        yield from phases.enter(state, Phase.HERO, None, chance)
    else:
        yield from phases.attack(state, Phase.HERO, owner, chance)
    caster, enemy = wizard(board, state.active), state.printed.enemy
    assert caster
    assert enemy is not None
    board.spend(caster, Phase.HERO)
    target = board.units[action.target]
    state.mark(Mark(caster.seat, "spell", caster.hex, target.hex))
    if (yield from trigger(state, OMEN, caster.seat)):
        yield Foiled(spell_title(caster.seat, target))
        return
    needed, roll = WARD if ward else BOLT, chance.die() + chance.die()
    opposed = roll >= needed and can_unbind(board, caster, enemy)
    unbinding = chance.die() + chance.die() if opposed else None
    works = _works(needed, roll, unbinding)
    if works and ward:
        board.change(target, warded=True)
    wounds = roll_wounds(BOLT_WOUNDS, target, chance) if works and not ward else 0
    yield SpellCast(caster.seat, target, ward, needed, roll, unbinding, works, wounds)
    yield from wound(state, target, wounds, caster.seat)
