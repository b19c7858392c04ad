"""Going through a turn. An action opens its phase, and the phases before it pass by themselves."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.triumph.actions import ChangeEnemy
from games.triumph.data import ANSWERS
from games.triumph.events.turns import EnemyChanged
from games.triumph.geometry import Hex
from games.triumph.pieces import Unit
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import turns
from games.triumph.rules import truces
from games.triumph.state import State
from games.triumph.view import View


def why_over(view: View, phase: Phase) -> str | None:
    return f"The {phase.title} phase is over for this turn." if view.phase > phase else None


def why_neutral(view: View, phase: Phase, seat: Seat) -> str | None:
    """Why this player cannot be the enemy of a phase."""
    if view.phase is phase and view.enemy_fixed and view.enemy is not None:
        if seat != view.enemy:
            return f"The enemy in this phase is {who(view.enemy)}. Neutrals cannot be targeted."
        return None
    near = contacts(view) if phase is Phase.COMBAT else []
    return turns.why_not_enemy(seat, view.rivals, phase, near)


def why_not_victim(view: View, phase: Phase, here: Hex) -> str | None:
    target = view.board.units.get(here)
    if target is None or target.seat == view.seat:
        return "No rival has a unit there."
    if not view.players[target.seat].has_begun:
        return "Nobody can be attacked before their first turn."
    return why_neutral(view, phase, target.seat)


def why_not_actor(view: View, phase: Phase, here: Hex) -> str | None:
    unit = view.board.units.get(here)
    if unit is None or unit.seat != view.seat:
        return "You have no unit there."
    if phase in unit.spent:
        if phase is Phase.MOVEMENT or Phase.MOVEMENT not in unit.spent:
            return f"A unit acts once in the {phase.title} phase."
        return "A unit acts once in a phase, and neither shoots nor charges if it ran or retreated."
    return why_over(view, phase)


def victims(view: View, phase: Phase) -> list[Unit]:
    """The units that could be targeted in a phase, range apart."""
    seats = {
        seat
        for seat in view.rivals
        if view.players[seat].has_begun and not why_neutral(view, phase, seat)
    }
    return [unit for unit in view.board.units.values() if unit.seat in seats]


def contacts(view: View) -> list[Seat]:
    """The players within 3" of the viewer's units, who can be fought."""
    board, seat = view.board, view.me.seat
    near = {other.seat for unit in board.army(seat) for other in board.touching(unit.hex, seat)}
    return [rival for rival in sorted(near) if view.players[rival].has_begun]


def combat_enemies(view: View) -> list[Seat]:
    """The last enemy comes first, and is the only one unless contact gives a choice."""
    last, near = view.me.last_enemy, contacts(view)
    if not near or (view.phase is Phase.COMBAT and view.enemy_fixed):
        return [last]
    return sorted(near, key=lambda seat: seat != last)


def open_phase(view: View) -> Phase:
    """The first phase whose enemy can still be named."""
    return Phase(view.phase + view.enemy_fixed)


def why_not_change(view: View, action: ChangeEnemy) -> str | None:
    if action.enemy == view.enemy:
        return f"{who(action.enemy)} is your enemy already."
    return why_neutral(view, open_phase(view), action.enemy)


def change_enemy(state: State, action: ChangeEnemy, chance: Chance) -> Iterator[Event]:
    if state.printed.enemy is not None:
        yield from close(state, chance)
    state.printed.players[state.active].enemy = action.enemy
    yield EnemyChanged(state.active, action.enemy)


def reach(state: State, phase: Phase, chance: Chance) -> Iterator[Event]:
    while state.printed.phase < phase:
        yield from close(state, chance)


def enter(state: State, phase: Phase, enemy: Seat | None, chance: Chance) -> Iterator[Event]:
    """Go on to a phase and settle its enemy. With None, the last choice carries forward."""
    yield from reach(state, phase, chance)
    if state.printed.enemy is None:
        carried = state.printed.players[state.active].enemy
        chosen, draws = turns.choose_enemy(
            state.printed, carried if enemy is None else enemy, chance, ANSWERS
        )
        state.choices.append(chosen)
        yield from draws


def attack(state: State, phase: Phase, enemy: Seat, chance: Chance) -> Iterator[Event]:
    """Enter a phase with an act that would break a truce."""
    yield from enter(state, phase, enemy, chance)
    yield from truces.breach(state, enemy)


def close(state: State, chance: Chance) -> Iterator[Event]:
    yield from enter(state, state.printed.phase, None, chance)
    yield from turns.end_phase(state.printed)
    state.board.boons = ()
