"""Where the `strong` player wants its units: each hex by what it offers and what it risks."""

from collections.abc import Iterator

from games.triumph.actions import Move
from games.triumph.computers.evaluation import Evaluation
from games.triumph.computers.places import Places
from games.triumph.computers.targeting import AttackPlan, arrival, best_plan
from games.triumph.geometry import DISTANCE, INCHES, Hex, neighbours
from games.triumph.pieces import Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import movement, odds, phases

_BOLDNESS = 2.3
"""What this turn's attack counts for, beside the worth of the hex."""
_FAIR_RUN = 3


def moves(worth: Evaluation) -> Iterator[Move]:
    """A move for each unit that would stand better elsewhere, the dearest first."""
    army = sorted(worth.board.army(worth.seat), key=lambda unit: -unit.profile.points)
    if free := [unit for unit in army if Phase.MOVEMENT not in unit.spent]:
        plan = best_plan(worth, worth.view.rivals)
        for unit in free:
            if (to := _HexRanking(worth, unit, plan).best_hex()) != unit.hex:
                yield Move(unit.hex, to)


class _HexRanking:
    """The field as one unit sees it."""

    def __init__(self, worth: Evaluation, unit: Unit, plan: AttackPlan) -> None:
        self._worth, self._unit = worth, unit
        self._places = Places(worth, unit)
        self._charges = arrival(0, plan.boost)
        victims = phases.victims(worth.view, Phase.CHARGE)
        gains = {
            foe.hex: _BOLDNESS * plan.duel(unit, foe) + self._places.relief(foe)
            for foe in victims
            if foe.seat == plan.enemy
        }
        self._charge_gains = [(there, gain) for there, gain in gains.items() if gain > 0]
        self._shot_gains = [
            (foe.hex, _BOLDNESS * worth.shot(unit, foe)) for foe in victims if unit.profile.missile
        ]

    def best_hex(self) -> Hex:
        board, unit = self._worth.board, self._unit
        retreats = bool(board.touching(unit.hex, unit.seat))
        ways = movement.routes(board, unit, self._worth.view.me.last_enemy)
        runs = {here: movement.run_needed(board, unit, way) for here, way in ways.items()}
        hex_worths = {here: self._places.worth(here) for here in ways if runs[here] <= _FAIR_RUN}
        stay = self._places.worth(unit.hex)
        appeal = {unit.hex: stay + self._attack(unit.hex)}
        for here, worth_there in hex_worths.items():
            if runs[here]:
                arrives = odds.one_die(runs[here])
                short = hex_worths.get(ways[here][-2], stay)
                appeal[here] = arrives * worth_there + (1 - arrives) * short
            else:
                appeal[here] = worth_there + (0 if retreats else self._attack(here))
        return max(appeal, key=appeal.__getitem__)

    def _attack(self, here: Hex) -> float:
        """The best charge or blow, and the best shot, to be had from a hex in this turn."""
        away, missile = DISTANCE[here], self._unit.profile.missile
        melee = max([0, *(self._melee(here, there, gain) for there, gain in self._charge_gains)])
        reach = missile.range // INCHES if missile else 0
        return melee + max([0, *(gain for there, gain in self._shot_gains if away[there] <= reach)])

    def _melee(self, here: Hex, there: Hex, gain: float) -> float:
        away, units = DISTANCE[here], self._worth.board.units
        if away[there] == 1:
            return gain
        arrives = self._charges[away[there]]
        free = (h for h in neighbours(there) if h not in units or h == self._unit.hex)
        landing = min(free, key=away.__getitem__, default=None) if arrives else None
        return arrives * (gain + self._places.gain(here, landing)) if landing else 0
