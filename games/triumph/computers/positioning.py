"""Where the `strong` player wants its units: each hex by what it offers and what it risks."""

from collections.abc import Iterator

from games.triumph.actions import Move
from games.triumph.computers.evaluation import Evaluation
from games.triumph.computers.targeting import AttackPlan, arrival, best_plan
from games.triumph.geometry import CENTRE, DISTANCE, INCHES, Hex
from games.triumph.pieces import Unit
from games.triumph.printed.pieces import Phase
from games.triumph.rules import movement, odds, phases

_CAUTION = 0.1
"""The chance that a rival who could attack a unit picks that one."""
_SECOND_BEST = 0.2
"""What a charge on anyone but the intended enemy counts for."""
_CENTRE_PULL = 1.5
"""Coins for each hex nearer the centre, where the fighting will be."""
_COVER = 10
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
        board, view = worth.board, worth.view
        self._worth, self._unit = worth, unit
        self._ground = worth.ground(unit)
        self._terrain = board.terrain
        self._charges = arrival(0, plan.boost)
        victims = phases.victims(view, Phase.CHARGE)
        self._charge_gains = [
            (foe.hex, plan.duel(unit, foe) * (1 if foe.seat == plan.enemy else _SECOND_BEST))
            for foe in victims
        ]
        self._shot_gains = [
            (foe.hex, worth.shot(unit, foe)) for foe in victims if unit.profile.missile
        ]
        self._threats = [
            (foe.hex, arrival(foe.profile.move), min(worth.duel(foe, unit), 0))
            for foe in board.others(unit.seat)
            if worth.rounds_left or foe.seat in view.turn_cards
        ]

    def best_hex(self) -> Hex:
        board, unit = self._worth.board, self._unit
        retreats = bool(board.touching(unit.hex, unit.seat))
        ways = movement.routes(board, unit, self._worth.view.me.last_enemy)
        runs = {here: movement.run_needed(board, unit, way) for here, way in ways.items()}
        hex_worths = {here: self._hex_worth(here) for here in ways if runs[here] <= _FAIR_RUN}
        stay = self._hex_worth(unit.hex)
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
        melee = max([0, *(self._charges[away[there]] * gain for there, gain in self._charge_gains)])
        reach = missile.range // INCHES if missile else 0
        return melee + max([0, *(gain for there, gain in self._shot_gains if away[there] <= reach)])

    def _hex_worth(self, here: Hex) -> float:
        """What it is worth to be on a hex when the turn is over."""
        away = DISTANCE[here]
        risk = sum([comes[away[there]] * loss for there, comes, loss in self._threats])
        place = self._terrain.shelters(here) * _COVER - _CENTRE_PULL * away[CENTRE]
        return _CAUTION * risk + self._ground.get(here, 0) + place
