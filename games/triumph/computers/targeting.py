"""Which unit goes for which, in a turn's close combat with one player."""

from collections.abc import Sequence
from functools import cache

from games.core.seats import Seat
from games.triumph.computers.evaluation import Evaluation, expected
from games.triumph.data import HORNS
from games.triumph.geometry import DISTANCE, INCHES, RADIUS
from games.triumph.pieces import Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import charging, combat, movement, odds

_EARLY_KILL = 40
"""A kill before combat leaves the combat's phase bonus still to be won."""
_YET_TO_MOVE = 26
"""For weakening a rival before their turn in this round, and not after it."""


@cache
def arrival(move: int, boost: int = 0) -> tuple[float, ...]:
    """By distance in hexes, the chance of contact after a walk and a charge."""

    def chance(away: int) -> float:
        left = max(away - move, 2 * INCHES)
        if away <= INCHES:
            return 1
        return odds.two_dice(left - boost) if left <= charging.RANGE else 0

    return tuple(chance(hexes * INCHES) for hexes in range(2 * RADIUS + 1))


class AttackPlan:
    """Blows are priced together: two units may kill what neither would alone."""

    def __init__(self, worth: Evaluation, enemy: Seat, extra_move: int = 0) -> None:
        view, board = worth.view, worth.board
        self.enemy = enemy
        self.total = -worth.breach_cost(enemy)
        self.boost = INCHES if HORNS in view.cards or board.has_boon(worth.seat, HORNS) else 0
        self._worth = worth
        self._orders: dict[Unit, tuple[Unit, float]] = {}
        foes = board.army(enemy) if view.players[enemy].has_begun else []
        reach = {unit: self._reach(unit, foes, extra_move) for unit in board.army(worth.seat)}
        surest_first = sorted(reach, key=lambda unit: -max(reach[unit].values(), default=0))
        for unit in surest_first:
            self._order(unit, reach[unit])
        # Those who chose first choose again, now that they know what the others will do.
        for unit in [*self._orders][:-1]:
            self._order(unit, reach[unit])
        if self._orders and enemy in view.turn_cards:
            self.total += _YET_TO_MOVE

    def duel(self, unit: Unit, foe: Unit) -> float:
        """What one unit adds by fighting a foe. The foe strikes back at just one attacker."""
        others = self._attackers(foe)
        others.pop(unit, None)
        gain = self._added(self._worth.wound_chances(unit, foe), foe, others)
        return gain + self._worth.return_blow(unit, foe) / (1 + sum(others.values()))

    def early_wounds(self, chances: Sequence[float], foe: Unit) -> float:
        """What wounds before combat are worth, if the plan is as likely as not to be followed."""
        alone = expected(chances, self._worth.wound_worths(foe))
        together = self._added(chances, foe, self._attackers(foe))
        first_kill = 0 if self._worth.view.me.slain else sum(chances[foe.strength :])
        return (alone + together) / 2 + _EARLY_KILL * first_kill

    def _order(self, unit: Unit, reach: dict[Unit, float]) -> None:
        gains = {foe: chance * self.duel(unit, foe) for foe, chance in reach.items() if chance}
        foe = max(gains, key=gains.__getitem__, default=None)
        if foe and (gains[foe] > 0 or reach[foe] == 1):
            earlier = gains[self._orders[unit][0]] if unit in self._orders else 0
            self.total += gains[foe] - earlier
            self._orders[unit] = foe, reach[foe]

    def _attackers(self, foe: Unit) -> dict[Unit, float]:
        """Each with its chance of arriving."""
        return {unit: arrives for unit, (target, arrives) in self._orders.items() if target is foe}

    def _added(self, chances: Sequence[float], foe: Unit, attackers: dict[Unit, float]) -> float:
        """What these chances of wounds add to the attackers' blows."""
        values = self._worth.wound_worths(foe)
        for attacker, arrives in attackers.items():
            blow = self._worth.wound_chances(attacker, foe)
            values = [
                arrives * expected(blow, values[dealt:]) + (1 - arrives) * value
                for dealt, value in enumerate(values)
            ]
        return expected(chances, values) - values[0]

    def _reach(self, unit: Unit, foes: list[Unit], extra_move: int) -> dict[Unit, float]:
        board, phase = self._worth.board, self._worth.view.phase
        if Phase.COMBAT in unit.spent:
            return {}
        engaged = board.touching(unit.hex, unit.seat)
        charged = Phase.CHARGE in unit.spent or phase > Phase.CHARGE
        if charged or any(foe.seat == self.enemy for foe in engaged):
            return {foe: 1 for foe in foes if combat.strike_hexes(board, unit, foe)}
        still = engaged or Phase.MOVEMENT in unit.spent or phase > Phase.MOVEMENT
        arrives = arrival(0 if still else movement.pace(board, unit) + extra_move, self.boost)
        return {foe: arrives[DISTANCE[unit.hex][foe.hex]] for foe in foes}


def best_plan(worth: Evaluation, enemies: list[Seat], extra_move: int = 0) -> AttackPlan:
    plans = (AttackPlan(worth, enemy, extra_move) for enemy in enemies)
    return max(plans, key=lambda plan: plan.total)
