"""The Combat phase: the active player and the enemy take turns to fight with a unit."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.triumph.actions import Fight
from games.triumph.data import SHIELDS, Kind
from games.triumph.events.attacks import Fought
from games.triumph.events.effects import BoonGained
from games.triumph.events.turns import StanceShown
from games.triumph.geometry import DISTANCE, Hex, neighbours
from games.triumph.pieces import Board, Mark, Stance, Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import odds, phases
from games.triumph.rules.armed_cards import trigger
from games.triumph.rules.wounds import roll_attack, wound
from games.triumph.state import State
from games.triumph.view import View


def strike_hexes(board: Board, unit: Unit, target: Unit) -> list[Hex]:
    """Where a unit can strike from. One in contact with anybody may first pile in one hex."""
    if DISTANCE[unit.hex][target.hex] > 2 or not board.touching(unit.hex, unit.seat):
        return []
    free = [here for here in neighbours(unit.hex) if here not in board.units]
    free.sort(key=lambda here: len(board.touching(here, unit.seat)))
    return [here for here in (unit.hex, *free) if DISTANCE[here][target.hex] == 1]


def odds_of(board: Board, unit: Unit, target: Unit) -> odds.Odds:
    return odds.of_attack(board, unit, unit.profile.melee, target)


def blows(board: Board, seat: Seat, foe: Seat) -> list[tuple[Unit, Unit]]:
    """Each unit that has still to fight, with each target that it has."""
    ready = [unit for unit in board.army(seat) if Phase.COMBAT not in unit.spent]
    foes = board.army(foe)
    return [
        (unit, target) for unit in ready for target in foes if strike_hexes(board, unit, target)
    ]


def why_not_target(view: View, here: Hex, there: Hex) -> str | None:
    reason = phases.why_not_actor(view, Phase.COMBAT, here)
    if reason := reason or phases.why_not_victim(view, Phase.COMBAT, there):
        return reason
    unit, target = view.board.units[here], view.board.units[there]
    if not strike_hexes(view.board, unit, target):
        return "A unit fights only when in contact, and piles in one hex at most."
    return None


def why_not_fight(view: View, action: Fight) -> str | None:
    if reason := why_not_target(view, action.unit, action.target):
        return reason
    units = view.board.units
    if action.to not in strike_hexes(view.board, units[action.unit], units[action.target]):
        return "A pile-in is one hex, and ends beside the target."
    return None


def fight(state: State, action: Fight, chance: Chance) -> Iterator[Event]:
    """One unit of the active player's, then one of the enemy's."""
    enemy = state.board.units[action.target].seat
    yield from phases.enter(state, Phase.COMBAT, enemy, chance)
    yield from _strike(state, action, chance)
    yield from _strike_by_stance(state, enemy, state.active, chance)


def fight_out(state: State, enemy: Seat, chance: Chance) -> Iterator[Event]:
    yield from phases.enter(state, Phase.COMBAT, enemy, chance)
    board, seat = state.board, state.active
    while state.generals[enemy].has_begun and (
        blows(board, seat, enemy) or blows(board, enemy, seat)
    ):
        yield from _strike_by_stance(state, seat, enemy, chance)
        yield from _strike_by_stance(state, enemy, seat, chance)


def next_blow(
    board: Board, seat: Seat, foe: Seat, stance: Stance = Stance.BOUNTY
) -> tuple[Unit, Unit] | None:
    """The unit that strikes next, and its target, when its player does not choose."""

    def rank(blow: tuple[Unit, Unit]) -> tuple[int, float]:
        unit, target = blow
        wanted = {
            Stance.BOUNTY: 0,
            Stance.WEAKEST: -target.strength,
            Stance.WARLORD: target.kind is Kind.WARLORD,
        }
        return wanted[stance], odds_of(board, unit, target).worth(target)

    return max(blows(board, seat, foe), key=rank, default=None)


def _strike_by_stance(state: State, seat: Seat, foe: Seat, chance: Chance) -> Iterator[Event]:
    board = state.board
    stance = Stance.BOUNTY if seat == state.active else state.generals[seat].stance
    if blow := next_blow(board, seat, foe, stance):
        unit, target = blow
        if stance is not Stance.BOUNTY:
            yield StanceShown(((seat, stance),), state.active)
        strike_hex = strike_hexes(board, unit, target)[0]
        yield from _strike(state, Fight(unit.hex, target.hex, strike_hex), chance)


def _strike(state: State, blow: Fight, chance: Chance) -> Iterator[Event]:
    board, target = state.board, state.board.units[blow.target]
    unit = board.change(board.spend(board.units[blow.unit], Phase.COMBAT), hex=blow.to)
    state.mark(Mark(unit.seat, "blow", unit.hex, target.hex))
    if not board.has_boon(target.seat, SHIELDS):
        for seat in (yield from trigger(state, SHIELDS, unit.seat, only=target.seat)):
            board.boons += ((seat, SHIELDS),)
            yield BoonGained(seat, SHIELDS)
    attack = roll_attack(board, unit, unit.profile.melee, target, chance)
    yield Fought((attack,), state.active)
    yield from wound(state, target, attack.wounds, unit.seat)
