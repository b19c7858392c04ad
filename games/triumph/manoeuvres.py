"""Where the `strong` player wants its units: each hex by what it offers and what it risks."""

from collections.abc import Iterator
from functools import cache

from games.core.seats import Seat
from games.triumph import charging, movement, odds, phases, shooting
from games.triumph.actions import Move
from games.triumph.appraisal import Appraisal
from games.triumph.board import Unit
from games.triumph.cards import HORNS
from games.triumph.easy import PRICE_OF_HONOUR, sworn
from games.triumph.hexes import CENTRE, DISTANCE, INCHES, Hex
from games.triumph.layer.state import Phase

_CAUTION = 0.3
"""The chance that a rival who could attack a unit picks that one."""
_FORESIGHT = 0.3
"""The chance that a target is still there next turn."""
_SECOND_BEST = 0.4
"""What a charge on anyone but the intended enemy counts for."""
_PULL = 2
"""Coins for each hex nearer the centre, where the fighting will be."""
_COVER = 4
_FAIR_RUN = 3


def moves(worth: Appraisal) -> Iterator[Move]:
    """A move for each unit that would stand better elsewhere, the dearest first."""
    army = sorted(worth.board.army(worth.seat), key=lambda unit: -unit.profile.points)
    if free := [unit for unit in army if Phase.MOVEMENT not in unit.spent]:
        enemy = max(worth.view.rivals, key=lambda rival: prospects(worth, rival))
        for unit in free:
            if (to := _Survey(worth, unit, enemy).best_hex()) != unit.hex:
                yield Move(unit.hex, to)


def prospects(worth: Appraisal, enemy: Seat, extra_move: int = 0) -> float:
    """What close combat with one player promises, once every unit has walked and charged."""
    board, view = worth.board, worth.view
    foes = board.army(enemy) if view.camps[enemy].has_begun else []
    total = 0.0
    for unit in board.army(worth.seat):
        engaged = board.touching(unit.hex, unit.seat)
        if near := [foe for foe in engaged if foe in foes]:
            total += max(worth.duel(unit, foe) for foe in near)
        elif Phase.CHARGE not in unit.spent:
            still = engaged or Phase.MOVEMENT in unit.spent or view.phase > Phase.MOVEMENT
            arrives = _arrival(0 if still else movement.pace(board, unit) + extra_move)
            reached = ((foe, arrives[DISTANCE[unit.hex][foe.hex]]) for foe in foes)
            total += max([0, *(odd * worth.duel(unit, foe) for foe, odd in reached if odd)])
    return total - PRICE_OF_HONOUR * sworn(view, enemy)


@cache
def _arrival(move: int, boost: int = 0) -> tuple[float, ...]:
    """By distance in hexes, the chance of contact after a walk and a charge."""

    def chance(away: int) -> float:
        left = max(away - move, 2 * INCHES)
        return 1 if away <= INCHES else odds.two_dice(left - boost) * (left <= charging.RANGE)

    return tuple(chance(hexes * INCHES) for hexes in range(max(DISTANCE["A1"].values()) + 1))


class _Survey:
    """The field as one unit sees it."""

    def __init__(self, worth: Appraisal, unit: Unit, enemy: Seat) -> None:
        board, view = worth.board, worth.view
        self._worth, self._unit = worth, unit
        self._ground = worth.ground(unit)
        self._terrain = board.terrain
        self._charges = _arrival(0, INCHES * (HORNS in view.cards))
        victims = phases.victims(view, Phase.CHARGE)
        self._prey = [
            (foe.hex, worth.duel(unit, foe) * (1 if foe.seat == enemy else _SECOND_BEST))
            for foe in victims
        ]
        self._marks = [
            (foe.hex, worth.gain(shooting.odds_of(board, unit, foe), foe))
            for foe in victims
            if unit.profile.missile
        ]
        others = board.others(unit.seat)
        self._later = [(foe.hex, worth.duel(unit, foe)) for foe in others if worth.rounds_left]
        self._threats = [
            (foe.hex, _arrival(foe.profile.move), min(worth.duel(foe, unit), 0))
            for foe in others
            if worth.rounds_left or foe.seat in view.turn_cards
        ]

    def best_hex(self) -> Hex:
        board, unit = self._worth.board, self._unit
        retreats = bool(board.touching(unit.hex, unit.seat))
        ways = movement.routes(board, unit, self._worth.view.me.last_enemy)
        runs = {here: movement.run_needed(board, unit, way) for here, way in ways.items()}
        standing = {here: self._standing(here) for here in ways if runs[here] <= _FAIR_RUN}
        stay = self._standing(unit.hex)
        appeal = {unit.hex: stay + self._attack(unit.hex)}
        for here, stands in standing.items():
            if runs[here]:
                arrives = odds.one_die(runs[here])
                appeal[here] = arrives * stands + (1 - arrives) * standing.get(ways[here][-2], stay)
            else:
                appeal[here] = stands + (0 if retreats else self._attack(here))
        return max(appeal, key=appeal.__getitem__)

    def _attack(self, here: Hex) -> float:
        """The best charge or blow, and the best shot, to be had from a hex in this turn."""
        away, missile = DISTANCE[here], self._unit.profile.missile
        melee = max([0, *(self._charges[away[there]] * gain for there, gain in self._prey)])
        reach = missile.range // INCHES if missile else 0
        return melee + max([0, *(gain for there, gain in self._marks if away[there] <= reach)])

    def _standing(self, here: Hex) -> float:
        """What it is worth to be on a hex when the turn is over."""
        away, unit = DISTANCE[here], self._unit
        arrives = _arrival(unit.profile.move)
        hope = max([0, *(arrives[away[there]] * gain for there, gain in self._later)])
        risk = sum([comes[away[there]] * loss for there, comes, loss in self._threats])
        place = self._terrain.shelters(here) * _COVER - _PULL * away[CENTRE]
        return _FORESIGHT * hope + _CAUTION * risk + self._ground.get(here, 0) + place
