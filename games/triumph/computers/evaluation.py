"""What blows, ground and cards are worth to one seat, all in coins."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import ceil
from operator import mul

from games.core.seats import Seat
from games.triumph.data import ASSASSIN, BLOODLUST, CARDS, CUTPURSE, JACKAL, ROSTER, SPY, Kind
from games.triumph.geometry import Hex, inches
from games.triumph.pieces import Unit
from games.triumph.printed.data import PRIZES, Token
from games.triumph.printed.pieces import Scenario
from games.triumph.printed.rules.paychests import bounty
from games.triumph.rules import odds
from games.triumph.rules.battleshock import WARLORD_RANGE
from games.triumph.rules.truces import has_promised
from games.triumph.view import View

CARD_WORTH = dict.fromkeys(CARDS, 25) | {
    SPY: 5,
    ASSASSIN: 40,
    BLOODLUST: 55,
    CUTPURSE: 55,
    JACKAL: 55,
}

_BONUS = 40
"""A kill's share of the phase bonus."""
_WEAR = 0.3
"""The part of a bounty that wounds earn, since anyone may finish the unit off."""
_OWN_LOSS = 0.65
"""What a loss costs, beside a like kill: it enriches only one of the rivals."""
_BREACH_COST = 25
"""The gain for which a truce is broken."""
_STAYING = (0.7, 0.25, 0.08, 0.03, 0.01)
"""By rounds to come, how much holding ground now counts toward holding it at the end."""


class Evaluation:
    """Results are cached, so make a new one for each view."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.board = view.board
        self.seat = view.me.seat
        self.rounds_left = view.rounds - view.round
        self._wound_worths: dict[Hex, list[float]] = {}
        self._wound_chances: dict[tuple[Hex, Hex], tuple[float, ...]] = {}

    def breach_cost(self, rival: Seat) -> float:
        return _BREACH_COST * has_promised(self.view, rival)

    def wound_worths(self, target: Unit) -> list[float]:
        """What each number of wounds on a unit is worth to this seat, from none up to a kill."""
        if target.hex not in self._wound_worths:
            kill: float = bounty(target.profile.points, self.view.round_down) + _BONUS
            if target.kind is Kind.WARLORD and self.board.scenario is Scenario.BLOOD:
                kill += Token.BRASS
            if target.seat == self.seat:
                kill *= -_OWN_LOSS
            warlords = (u for u in self.board.army(target.seat) if u.kind is Kind.WARLORD)
            steady = any(inches(warlord.hex, target.hex) <= WARLORD_RANGE for warlord in warlords)
            shares = _shares(target.kind, target.strength, target.losses, steady)
            self._wound_worths[target.hex] = [kill * share for share in shares]
        return self._wound_worths[target.hex]

    def wound_chances(self, unit: Unit, target: Unit) -> tuple[float, ...]:
        key = unit.hex, target.hex
        if key not in self._wound_chances:
            self._wound_chances[key] = odds.wound_chances(
                self.board, unit, unit.profile.melee, target
            )
        return self._wound_chances[key]

    def blow(self, unit: Unit, target: Unit) -> float:
        return expected(self.wound_chances(unit, target), self.wound_worths(target))

    def shot(self, unit: Unit, target: Unit) -> float:
        assert unit.profile.missile
        chances = odds.wound_chances(self.board, unit, unit.profile.missile, target)
        return expected(chances, self.wound_worths(target))

    def return_blow(self, unit: Unit, target: Unit) -> float:
        """The blow that `target` returns, with the models that `unit` has left it."""
        fit = _models_left(target.kind, target.strength)
        return expected(self.wound_chances(unit, target), fit) * self.blow(target, unit)

    def duel(self, unit: Unit, target: Unit) -> float:
        return self.blow(unit, target) + self.return_blow(unit, target)

    def ground(self, unit: Unit) -> dict[Hex, float]:
        """What the unit would add by being on each hex of the scenario's ground."""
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
            added = _control(friends + unit.models, foes) - _control(friends, foes)
            worths |= dict.fromkeys(objective.hexes, prize * added)
        return worths


def expected(chances: Sequence[float], worths: Sequence[float]) -> float:
    """Wounds beyond the last of `worths` are worth no more than it."""
    return sum(map(mul, chances, worths)) + sum(chances[len(worths) :]) * worths[-1]


@cache
def _shares(kind: Kind, strength: int, losses: int, steady: bool) -> list[float]:
    """The part of a bounty that each number of wounds earns, by a kill, a rout or wear."""
    profile = ROSTER[kind]
    models = ceil(strength / profile.wounds)
    shares = []
    for dealt in range(strength):
        left = ceil((strength - dealt) / profile.wounds)
        lost = losses + models - left
        rout = odds.one_die(left + profile.bravery - lost) if lost and not steady else 0
        shares.append(rout + (1 - rout) * _WEAR * dealt / strength)
    return [share - shares[0] for share in (*shares, 1)]


@cache
def _models_left(kind: Kind, strength: int) -> list[float]:
    """The share of a unit's models that outlives each number of wounds."""
    wounds = ROSTER[kind].wounds
    return [ceil(left / wounds) / ceil(strength / wounds) for left in range(strength, -1, -1)]


def _control(friends: int, foes: int) -> float:
    """Half for having the most models, and half for how near or how safe that lead is."""
    return ((friends > foes) + friends / (friends + foes + 0.5)) / 2
