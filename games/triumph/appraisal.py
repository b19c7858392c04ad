"""What blows, ground and cards are worth to one seat, all in coins."""

from collections import Counter

from games.core.seats import Seat
from games.triumph import combat, odds
from games.triumph.board import Unit
from games.triumph.cards import ASSASSIN, BLOODLUST, CARDS, CUTPURSE, JACKAL, SPY
from games.triumph.hexes import Hex
from games.triumph.layer.paychests import PRIZES
from games.triumph.layer.state import Scenario
from games.triumph.layer.tokens import Token, bounty
from games.triumph.roster import Kind
from games.triumph.view import View

CARD_WORTH = dict.fromkeys(CARDS, 25) | {
    SPY: 5,
    ASSASSIN: 40,
    BLOODLUST: 55,
    CUTPURSE: 55,
    JACKAL: 55,
}

_BONUS = 30
"""A kill's share of the phase bonus."""
_WEAR = 0.55
"""The part of a bounty that wounds earn, since anyone may finish the unit off."""
_GRIEF = 0.6
"""What a loss costs, beside a like kill: it enriches only one of the rivals."""
_STAYING = (0.7, 0.25, 0.08, 0.03, 0.01)
"""By rounds to come, how much holding ground now counts toward holding it at the end."""


class Appraisal:
    def __init__(self, view: View) -> None:
        self.view = view
        self.board = view.board
        self.seat = view.me.seat
        self.rounds_left = view.rounds - view.round
        self._blows: dict[tuple[Hex, Hex], tuple[float, float]] = {}

    def gain(self, chances: odds.Odds, target: Unit) -> float:
        """What an attack is worth to whoever makes it."""
        purse = bounty(target.profile.points, self.view.round_down) + _BONUS
        if target.kind is Kind.WARLORD and self.board.scenario is Scenario.BLOOD:
            purse += Token.BRASS
        worn = chances.wounds / target.strength - chances.kill
        return purse * (chances.kill + _WEAR * worn)

    def blow(self, unit: Unit, target: Unit) -> tuple[float, float]:
        """A blow's worth to this seat, and how much of the target's own blow it prevents."""
        key = unit.hex, target.hex
        if key not in self._blows:
            chances = combat.odds_of(self.board, unit, target)
            weight = 1 if unit.seat == self.seat else -_GRIEF
            blunted = chances.wounds / target.strength if target.models > 1 else chances.kill
            self._blows[key] = weight * self.gain(chances, target), blunted
        return self._blows[key]

    def duel(self, unit: Unit, target: Unit) -> float:
        """What this seat makes if `unit` strikes, and what is left of `target` strikes back."""
        worth, blunted = self.blow(unit, target)
        return worth + (1 - blunted) * self.blow(target, unit)[0]

    def ground(self, unit: Unit) -> dict[Hex, float]:
        """What the unit would add by standing on each hex of the scenario's ground."""
        scenario = self.board.scenario
        prize: float = Token.BRASS
        if scenario in PRIZES:
            prize = PRIZES[scenario][1] * _STAYING[self.rounds_left]
        worths: dict[Hex, float] = {}
        for objective in self.board.terrain.objectives:
            models: Counter[Seat] = Counter()
            for here in self.board.units.keys() & objective.hexes - {unit.hex}:
                models[self.board.units[here].seat] += self.board.units[here].models
            friends = models.pop(self.seat, 0)
            foes = max(models.values(), default=0)
            added = _grip(friends + unit.models, foes) - _grip(friends, foes)
            worths |= dict.fromkeys(objective.hexes, prize * added)
        return worths


def _grip(friends: int, foes: int) -> float:
    """Half for having the most models, and half for how near or how safe that lead is."""
    return ((friends > foes) + friends / (friends + foes + 0.5)) / 2
