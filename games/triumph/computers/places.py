"""What it is worth to one of `strong`'s units to stand on a hex when the turn is over."""

from collections.abc import Sequence

from games.triumph.computers.evaluation import Evaluation
from games.triumph.computers.targeting import arrival
from games.triumph.data import Kind
from games.triumph.geometry import CENTRE, DISTANCE, INCHES, RADIUS, Hex
from games.triumph.moves.advancing import striking_range
from games.triumph.pieces import Unit
from games.triumph.rules import combat

_CAUTION = 0.25
"""The part of a rival's likely bounty that counts against a hex within its reach."""
_CAUTION_IN_CONTACT = 0.85
_SHOOTERS_CAUTION = 2
"""A unit that strikes from afar has less need to take risks."""
_FRIEND = 5
"""For each friend within two hexes."""
_FELLOW_FIGHTER = 12
"""More between close-combat units, which can pile in to help each other."""
_WARLORD = 8
"""More between a Warlord and the friends that he steadies."""
_COVER = 14
_STRAYING = 6
"""For each hex by which the next turn's fighting, just beyond the centre, is out of reach."""


class Places:
    def __init__(self, worth: Evaluation, unit: Unit) -> None:
        self._worth, self._unit = worth, unit
        self._ground = worth.ground(unit)
        self._worths: dict[Hex, float] = {}
        self._threats = {
            foe.hex: self._threat(foe)
            for foe in worth.board.others(unit.seat)
            if worth.turns_before_ours(foe.seat)
        }
        self._by_distance = [*self._threats.items()]
        if worth.rounds_left:
            friends = (friend for friend in worth.board.army(unit.seat) if friend.hex != unit.hex)
            self._by_distance += [(friend.hex, self._support(friend)) for friend in friends]
            self._by_distance.append((CENTRE, self._straying()))

    def worth(self, here: Hex) -> float:
        if here not in self._worths:
            away = DISTANCE[here]
            near = sum([worths[away[there]] for there, worths in self._by_distance])
            cover = _COVER * self._worth.board.terrain.shelters(here)
            self._worths[here] = near + cover + self._ground.get(here, 0)
        return self._worths[here]

    def gain(self, start: Hex, end: Hex) -> float:
        return self.worth(end) - self.worth(start)

    def relief(self, foe: Unit) -> float:
        """The risk of standing beside a foe that goes if the unit's blow kills it."""
        threat = self._threats.get(foe.hex)
        return -threat[1] * self._worth.wound_chances(self._unit, foe)[-1] if threat else 0

    def _straying(self) -> Sequence[float]:
        """A Wizard casts before it moves."""
        unit = self._unit
        move = 0 if unit.kind is Kind.WIZARD else unit.profile.move
        reach = (move + (striking_range(unit) or 2 * INCHES)) // INCHES
        return [-_STRAYING * max(away + 1 - reach, 0) for away in range(RADIUS + 1)]

    def _support(self, friend: Unit) -> Sequence[float]:
        pair = friend, self._unit
        support = _FRIEND + _WARLORD * any(unit.kind is Kind.WARLORD for unit in pair)
        support += _FELLOW_FIGHTER * (not any(map(striking_range, pair)))
        return [support * (away <= 2) for away in range(2 * RADIUS + 1)]

    def _threat(self, foe: Unit) -> Sequence[float]:
        """A foe picks between this unit and its best other target, by what each would pay."""
        worth, unit = self._worth, self._unit
        board, comes, away = worth.board, arrival(foe.profile.move), DISTANCE[foe.hex]
        elsewhere = max(
            (
                comes[away[other.hex]] * combat.odds_of(board, foe, other).worth(other)
                for other in board.others(foe.seat)
                if comes[away[other.hex]] and other.hex != unit.hex
            ),
            default=0,
        )
        bounty = combat.odds_of(board, foe, unit).worth(unit)
        fear = worth.turns_before_ours(foe.seat)
        fear *= _SHOOTERS_CAUTION if striking_range(unit) else 1

        def risk(hexes: int) -> float:
            pays = comes[hexes] * bounty
            picked = pays / (pays + elsewhere) if pays else 0
            return fear * (_CAUTION if hexes > 1 else _CAUTION_IN_CONTACT) * picked * pays

        return [-risk(hexes) for hexes in range(len(comes))]
