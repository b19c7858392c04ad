"""The Shooting phase."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.triumph.actions import Shoot
from games.triumph.data import OMEN
from games.triumph.events.attacks import Shot
from games.triumph.geometry import inches
from games.triumph.pieces import Board, Mark, Unit
from games.triumph.printed.events import Foiled
from games.triumph.printed.pieces import Phase
from games.triumph.rules import odds, phases
from games.triumph.rules.armed_cards import trigger
from games.triumph.rules.wounds import roll_attack, wound
from games.triumph.state import State
from games.triumph.view import View


def why_out_of_range(unit: Unit, target: Unit) -> str | None:
    weapon = unit.profile.missile
    if weapon is None:
        return "That unit has nothing to shoot with."
    in_range = inches(unit.hex, target.hex) <= weapon.range
    return None if in_range else f'{weapon.name} reach {weapon.range}".'


def odds_of(board: Board, unit: Unit, target: Unit) -> odds.Odds:
    assert unit.profile.missile
    return odds.of_attack(board, unit, unit.profile.missile, target)


def why_not_shoot(view: View, action: Shoot) -> str | None:
    return (
        phases.why_not_actor(view, Phase.SHOOTING, action.unit)
        or phases.why_not_victim(view, Phase.SHOOTING, action.target)
        or why_out_of_range(view.board.units[action.unit], view.board.units[action.target])
    )


def shoot(state: State, action: Shoot, chance: Chance) -> Iterator[Event]:
    board, target = state.board, state.board.units[action.target]
    yield from phases.attack(state, Phase.SHOOTING, target.seat, chance)
    unit = board.spend(board.units[action.unit], Phase.SHOOTING)
    assert unit.profile.missile
    state.mark(Mark(unit.seat, "shot", unit.hex, target.hex))
    if (yield from trigger(state, OMEN, unit.seat)):
        yield Foiled(f"the volley of {unit.title} at {target.title}")
        return
    attack = roll_attack(board, unit, unit.profile.missile, target, chance)
    yield Shot((attack,), state.active)
    yield from wound(state, target, attack.wounds, unit.seat)
