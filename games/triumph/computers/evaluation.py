"""What blows, ground and cards are worth to one seat, all in coins."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import ceil, exp
from operator import mul
from statistics import fmean

from games.core.seats import Seat
from games.triumph.computers.easy import keeps_truce
from games.triumph.data import (
    BLOODLUST,
    CALTROPS,
    CARDS,
    CROSS,
    CUTPURSE,
    JACKAL,
    MARCH,
    ROSTER,
    SPY,
    Kind,
)
from games.triumph.geometry import Hex, inches
from games.triumph.pieces import Unit
from games.triumph.printed.data import PRIZES, Token
from games.triumph.printed.pieces import Scenario
from games.triumph.printed.rules.paychests import bounty
from games.triumph.rules import odds
from games.triumph.rules.battleshock import WARLORD_RANGE
from games.triumph.view import View

CARD_WORTH = dict.fromkeys(CARDS, 25) | {
    SPY: 5,
    CALTROPS: 15,
    MARCH: 20,
    BLOODLUST: 35,
    CROSS: 35,
    CUTPURSE: 40,
    JACKAL: 45,
}

_BONUS = 70
"""What a kill is worth beyond its bounty, chiefly for the phase bonus."""
_RIVALS_LOSS = 90
"""What a rival with a turn to come would have earned with the unit."""
_HERO = 30
"""More for a Warlord or a Wizard."""
_LEADER = 0.14
"""How much more it is worth to weaken the likeliest winner."""
_WEAR = 0.37
"""The part of a kill that wounds earn, since anyone may finish the unit off."""
_WEAR_LOST = 0.1
"""Less for each rival who has still to move in this round."""
_OWN_LOSS = 0.2
"""What a loss costs, beside a like kill: the rival would have had some other target."""
_OWN_LOSS_A_ROUND = 0.13
"""More for each round that the unit would have earned in, and twice that if it shoots."""
_OWN_WEAR = 0.75
_EARLY_LAUREL = 25
"""What holding the centre is worth while there are later turns to be attacked in."""
_BREACH_COST = 150
"""The gain for which a truce is broken: about a sure kill."""
_PRIZE = 2
"""A prize counts twice, since a rival takes it otherwise."""
_STAYING = (0.7, 0.25, 0.08, 0.03, 0.01)
"""By rounds to come, how much holding ground now counts toward holding it at the end."""


class Evaluation:
    """Results are cached, so make a new one for each view."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.board = view.board
        self.seat = view.me.seat
        self.rounds_left = view.rounds - view.round
        self._in_combat = view.board.copy()
        if BLOODLUST in view.cards:
            self._in_combat.boons += ((self.seat, BLOODLUST),)
        self._leads = _leads(view)
        self._wound_worths: dict[Hex, list[float]] = {}
        self._wound_chances: dict[tuple[Hex, Hex], tuple[float, ...]] = {}

    def breach_cost(self, rival: Seat) -> float:
        return _BREACH_COST * keeps_truce(self.view, rival)

    def turns_before_ours(self, rival: Seat) -> float:
        """How many turns a rival is expected to take before this seat's next, or the end."""
        return (rival in self.view.turn_cards) + bool(self.rounds_left) / 2

    def wound_worths(self, target: Unit) -> list[float]:
        """What each number of wounds on a unit is worth to this seat, from none up to a kill."""
        if target.hex not in self._wound_worths:
            warlords = (u for u in self.board.army(target.seat) if u.kind is Kind.WARLORD)
            steady = any(inches(warlord.hex, target.hex) <= WARLORD_RANGE for warlord in warlords)
            wear, kill = self._wear(target), self._kill(target)
            shares = _shares(target.kind, target.strength, target.losses, steady, wear)
            self._wound_worths[target.hex] = [kill * share for share in shares]
        return self._wound_worths[target.hex]

    def wound_chances(self, unit: Unit, target: Unit) -> tuple[float, ...]:
        key = unit.hex, target.hex
        if key not in self._wound_chances:
            self._wound_chances[key] = odds.wound_chances(
                self._in_combat, unit, unit.profile.melee, target
            )
        return self._wound_chances[key]

    def blow(self, unit: Unit, target: Unit) -> float:
        return expected(self.wound_chances(unit, target), self.wound_worths(target))

    def shot_chances(self, unit: Unit, target: Unit) -> tuple[float, ...]:
        assert unit.profile.missile
        return odds.wound_chances(self.board, unit, unit.profile.missile, target)

    def shot(self, unit: Unit, target: Unit) -> float:
        return expected(self.shot_chances(unit, target), self.wound_worths(target))

    def return_blow(self, unit: Unit, target: Unit) -> float:
        """The blow that `target` returns, with the models that `unit` has left it."""
        fit = _models_left(target.kind, target.strength)
        return expected(self.wound_chances(unit, target), fit) * self.blow(target, unit)

    def ground(self, unit: Unit) -> dict[Hex, float]:
        """What the unit would add by being on each hex of the scenario's ground."""
        scenario = self.board.scenario
        prize: float = _EARLY_LAUREL if self.rounds_left else Token.BRASS
        if scenario in PRIZES:
            prize = _PRIZE * PRIZES[scenario][1] * _STAYING[self.rounds_left]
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

    def _kill(self, target: Unit) -> float:
        pays = bounty(target.profile.points, self.view.round_down)
        if target.kind is Kind.WARLORD and self.board.scenario is Scenario.BLOOD:
            pays += Token.BRASS
        if target.seat == self.seat:
            rounds = self.rounds_left * (2 if target.profile.missile else 1)
            return -(pays + Token.BRASS) * (_OWN_LOSS + _OWN_LOSS_A_ROUND * rounds)
        pays += _BONUS
        if not self.turns_before_ours(target.seat):
            return pays
        pays += _RIVALS_LOSS + _HERO * (target.kind in (Kind.WARLORD, Kind.WIZARD))
        return pays * (1 + _LEADER * self._leads[target.seat])

    def _wear(self, target: Unit) -> float:
        """Wounds count only if a later turn can make a kill of them."""
        if not self.rounds_left:
            return 0
        if target.seat == self.seat:
            return _OWN_WEAR
        return _WEAR - _WEAR_LOST * min(len(self.view.turn_cards), 2)


def expected(chances: Sequence[float], worths: Sequence[float]) -> float:
    """Wounds beyond the last of `worths` are worth no more than it."""
    return sum(map(mul, chances, worths)) + sum(chances[len(worths) :]) * worths[-1]


def worst_first(cards: Sequence[str]) -> list[str]:
    return sorted(cards, key=CARD_WORTH.__getitem__)


def _leads(view: View) -> dict[Seat, float]:
    """How much likelier each rival is to win than the average rival: -1 for no chance."""
    doubt = 120 + 80 * (view.rounds - view.round)
    chances = {rival: exp(view.players[rival].paychest / doubt) for rival in view.rivals}
    return {rival: chance / fmean(chances.values()) - 1 for rival, chance in chances.items()}


@cache
def _shares(kind: Kind, strength: int, losses: int, steady: bool, wear: float) -> list[float]:
    """The part of a bounty that each number of wounds earns, by a kill, a rout or wear."""
    profile = ROSTER[kind]
    models = ceil(strength / profile.wounds)
    shares = []
    for dealt in range(strength):
        left = ceil((strength - dealt) / profile.wounds)
        lost = losses + models - left
        rout = odds.one_die(left + profile.bravery - lost) if lost and not steady else 0
        hurt = 1 - (strength - dealt) / profile.full_strength
        shares.append(rout + (1 - rout) * wear * hurt)
    return [share - shares[0] for share in (*shares, 1)]


@cache
def _models_left(kind: Kind, strength: int) -> list[float]:
    """The share of a unit's models that outlives each number of wounds."""
    wounds = ROSTER[kind].wounds
    return [ceil(left / wounds) / ceil(strength / wounds) for left in range(strength, -1, -1)]


def _control(friends: int, foes: int) -> float:
    """Half for having the most models, and half for how near or how safe that lead is."""
    return ((friends > foes) + friends / (friends + foes + 0.5)) / 2
