"""The Battleshock phase, in which every player's units test and nobody is the enemy."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.triumph.data import Kind
from games.triumph.events.attacks import BattleshockRoll, Shaken
from games.triumph.geometry import inches
from games.triumph.pieces import Board, Unit
from games.triumph.rules.wounds import wound
from games.triumph.state import State

WARLORD_RANGE = 6


def take_tests(state: State, chance: Chance) -> Iterator[Event]:
    for unit in _units_to_test(state.board):
        die = chance.die()
        fled = min(die + _modifier(unit), unit.models)
        yield Shaken((BattleshockRoll(unit, die, max(fled, 0)),), state.active)
        if fled > 0 and unit.hurt_by is not None:
            # A wounded model is the first to go.
            left = (unit.models - fled) * unit.profile.wounds
            yield from wound(state, unit, unit.strength - left, unit.hurt_by)


def sure_to_flee(board: Board, seat: Seat) -> list[Unit]:
    """The seat's units that would lose models even on a roll of 1."""
    return [unit for unit in _units_to_test(board) if unit.seat == seat and _modifier(unit) >= 0]


def _modifier(unit: Unit) -> int:
    return unit.losses - unit.profile.bravery


def _units_to_test(board: Board) -> list[Unit]:
    """Each Warlord spares the nearby unit that is likeliest to run."""
    units = [unit for unit in board.units.values() if unit.losses]
    for warlord in (unit for unit in board.units.values() if unit.kind is Kind.WARLORD):
        friends = [unit for unit in units if unit.seat == warlord.seat]
        if near := [unit for unit in friends if inches(unit.hex, warlord.hex) <= WARLORD_RANGE]:
            units.remove(max(near, key=_modifier))
    return units
