"""Which unit goes for which, in a turn's close combat with one player."""

from functools import cache

from games.core.seats import Seat
from games.triumph.computers.evaluation import Evaluation, expected
from games.triumph.data import HORNS
from games.triumph.geometry import DISTANCE, INCHES, RADIUS, Hex
from games.triumph.pieces import Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import charging, combat, movement, odds


@cache
def arrival(move: int, boost: int = 0) -> tuple[float, ...]:
    """By distance in hexes, the chance of contact after a walk and a charge."""

    def chance(away: int) -> float:
        left = max(away - move, 2 * INCHES)
        return 1 if away <= INCHES else odds.two_dice(left - boost) * (left <= charging.RANGE)

    return tuple(chance(hexes * INCHES) for hexes in range(2 * RADIUS + 1))


class AttackPlan:
    """Blows are priced together: two units may kill what neither would alone."""

    def __init__(self, worth: Evaluation, enemy: Seat, extra_move: int = 0) -> None:
        view, board = worth.view, worth.board
        self.enemy = enemy
        self.total = -worth.breach_cost(enemy)
        self.boost = INCHES * (HORNS in view.cards or board.has_boon(worth.seat, HORNS))
        self._worth = worth
        self._orders: dict[Unit, tuple[Hex, float]] = {}
        foes = board.army(enemy) if view.players[enemy].has_begun else []
        reach = {unit: self._reach(unit, foes, extra_move) for unit in board.army(worth.seat)}
        for unit in sorted(reach, key=lambda unit: -max(reach[unit].values(), default=0)):
            gains = {
                foe: chance * self.duel(unit, foe) for foe, chance in reach[unit].items() if chance
            }
            foe = max(gains, key=gains.__getitem__, default=None)
            if foe and (gains[foe] > 0 or reach[unit][foe] == 1):
                self._orders[unit] = foe.hex, reach[unit][foe]
                self.total += gains[foe]

    def duel(self, unit: Unit, foe: Unit) -> float:
        """What one unit adds by fighting a foe. The foe strikes back at just one attacker."""
        worth = self._worth
        values, attackers = worth.wound_worths(foe), 1.0
        for other, (there, arrives) in self._orders.items():
            if there == foe.hex and other is not unit:
                chances = worth.wound_chances(other, foe)
                values = [
                    arrives * expected(chances, values[dealt:]) + (1 - arrives) * value
                    for dealt, value in enumerate(values)
                ]
                attackers += arrives
        gain = expected(worth.wound_chances(unit, foe), values) - values[0]
        return gain + worth.return_blow(unit, foe) / attackers

    def _reach(self, unit: Unit, foes: list[Unit], extra_move: int) -> dict[Unit, float]:
        board, phase = self._worth.board, self._worth.view.phase
        engaged = board.touching(unit.hex, unit.seat)
        if Phase.COMBAT in unit.spent:
            return {}
        charged = Phase.CHARGE in unit.spent or phase > Phase.CHARGE
        if charged or any(foe.seat == self.enemy for foe in engaged):
            return {foe: 1 for foe in foes if combat.strike_hexes(board, unit, foe)}
        still = engaged or Phase.MOVEMENT in unit.spent or phase > Phase.MOVEMENT
        arrives = arrival(0 if still else movement.pace(board, unit) + extra_move, self.boost)
        return {foe: arrives[DISTANCE[unit.hex][foe.hex]] for foe in foes}


def best_plan(worth: Evaluation, enemies: list[Seat], extra_move: int = 0) -> AttackPlan:
    plans = (AttackPlan(worth, enemy, extra_move) for enemy in enemies)
    return max(plans, key=lambda plan: plan.total)
