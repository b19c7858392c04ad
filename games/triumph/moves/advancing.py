"""Where each unit goes, for a player who only says what the army advances on.

On an objective, every unit but a shooter goes straight for it. Otherwise a unit walks to the hex
that scores best, in coins: its odds of a bounty, less its risk, and a little for cover and company.
"""

from collections.abc import Sequence
from statistics import fmean

from games.core.seats import Seat
from games.triumph.actions import Advance, Move
from games.triumph.data import Kind
from games.triumph.geometry import DISTANCE, INCHES, Hex, inches
from games.triumph.pieces import Board, Unit
from games.triumph.rules import army_orders, combat, odds, shooting, spells
from games.triumph.rules.movement import Routes, routes, run_needed
from games.triumph.view import View

_SHORTEST_CHARGE = 6
_FAIR_CHARGE = 9

_BOUNTY = 2
"""How much the bounty that a unit can expect to win in this turn counts."""
_RISK = 0.15
"""How much the bounty that each rival fighter could expect from it counts. It has other targets."""
_COVER = 14
_FRIEND = 12
"""For each friend that has already been placed within two hexes."""
_LAGGING = 8
"""For each hex by which the unit would be too far from its goal to strike in its next turn."""


def advance(view: View, goal: Seat | Hex) -> Advance:
    """Slow fighters are placed first, so that the others can keep them company."""
    board, enemy = view.board, army_orders.enemy_in_advance(view, goal)
    marchers = army_orders.marchers(board, view.me.seat)
    placed = [unit.hex for unit in board.army(view.me.seat) if unit not in marchers]
    taken: set[Hex] = set()
    moves = []
    for unit in sorted(marchers, key=_marching_order):
        ways = {to: way for to, way in routes(board, unit, enemy).items() if to not in taken}
        to = _destination(view, unit, goal, ways, placed)
        placed.append(to)
        if to != unit.hex:
            moves.append(Move(unit.hex, to))
            # A run may stop anywhere on its way.
            taken.update(ways[to] if run_needed(board, unit, ways[to]) else [to])
    return Advance(goal, tuple(moves))


def striking_range(unit: Unit) -> int:
    """From how far a unit does its work, if not by charging."""
    if unit.profile.missile:
        return unit.profile.missile.range
    return spells.RANGE if unit.kind is Kind.WIZARD else 0


def gap(board: Board, here: Hex, goal: Seat | Hex) -> int:
    spots = [goal] if isinstance(goal, str) else [unit.hex for unit in board.army(goal)]
    return min(inches(here, spot) for spot in spots)


def army_gap(view: View, goal: Seat | Hex) -> float:
    """The mean gap of the units that can still move."""
    marchers = army_orders.marchers(view.board, view.me.seat)
    return fmean(gap(view.board, unit.hex, goal) for unit in marchers)


def _marching_order(unit: Unit) -> tuple[bool, int, int]:
    return bool(striking_range(unit)), unit.profile.move, -unit.profile.points


def _destination(
    view: View, unit: Unit, goal: Seat | Hex, ways: Routes, friends: Sequence[Hex]
) -> Hex:
    """It runs only for an objective, and only if a walk would leave it with nobody to charge."""
    board = view.board
    walks = [unit.hex, *(to for to, way in ways.items() if not run_needed(board, unit, way))]
    if not isinstance(goal, str) or unit.profile.missile:
        return max(walks, key=_Scores(view, unit, goal, friends).of)
    walk = min(walks, key=DISTANCE[goal].__getitem__)
    if any(inches(walk, other.hex) <= _FAIR_CHARGE for other in board.others(unit.seat)):
        return walk
    ground = board.terrain.objective_at(goal).hexes
    return walk if walk in ground else min([walk, *ways], key=DISTANCE[goal].__getitem__)


class _Scores:
    """What each hex scores as the end of one unit's walk."""

    def __init__(self, view: View, unit: Unit, goal: Seat | Hex, friends: Sequence[Hex]) -> None:
        board, others = view.board, view.board.others(unit.seat)
        self._board, self._unit, self._goal, self._friends = board, unit, goal, friends
        self._range = striking_range(unit)
        targets = [other for other in others if view.players[other.seat].has_begun]
        # A shooter may take any target, since each phase has its own enemy.
        self._shots = {
            target.hex: shooting.odds_of(board, unit, target).worth(target)
            for target in targets
            if unit.profile.missile
        }
        self._blows = {
            target.hex: combat.odds_of(board, unit, target).worth(target)
            for target in targets
            if target.seat == goal and not self._range
        }
        self._threats = {
            other: combat.odds_of(board, other, unit).worth(unit)
            for other in others
            if not striking_range(other)
        }

    def of(self, here: Hex) -> float:
        """Shooters and Wizards mind risk twice as much as fighters do."""
        score = _BOUNTY * self._bounty(here) - _RISK * self._risk(here) * (2 if self._range else 1)
        score += _COVER * self._board.terrain.shelters(here)
        score += _FRIEND * sum(DISTANCE[here][friend] <= 2 for friend in self._friends)
        return score - _LAGGING * self._lag(here)

    def _bounty(self, here: Hex) -> float:
        shots = [worth for at, worth in self._shots.items() if inches(here, at) <= self._range]
        blows = [
            worth * odds.two_dice(inches(here, at))
            for at, worth in self._blows.items()
            if inches(here, at) <= _FAIR_CHARGE
        ]
        return max([*shots, *blows], default=0)

    def _risk(self, here: Hex) -> float:
        return sum(
            worth * odds.two_dice(max(inches(here, foe.hex) - foe.profile.move, _SHORTEST_CHARGE))
            for foe, worth in self._threats.items()
        )

    def _lag(self, here: Hex) -> float:
        """A Wizard casts before it moves."""
        move = 0 if self._unit.kind is Kind.WIZARD else self._unit.profile.move
        reach = move + (self._range or _SHORTEST_CHARGE)
        return max(gap(self._board, here, self._goal) - reach, 0) / INCHES
