"""What a position is worth once its captures, threats and parries have been played out.

No hand is guessed: each play counts by the chance that its card is held.
"""

from collections.abc import Mapping
from functools import lru_cache
from math import prod

from games.core.seats import Seat
from games.phalanx.components import CITY_STATES, Card
from games.phalanx.field import rival
from games.phalanx.sketch import ADVANCE, HOMES, OUTSKIRTS, Bits, Sketch, bits, shielded
from games.phalanx.squares import SQUARES, distance

# What things are worth, in hundredths of a unit.
GAME = 1500
UNIT = 100
STEP = 2
"""A unit's step towards the enemy's city-state."""
GATE = 25
"""A unit right beside its own city-state."""
GUARD = 12
"""Each of the first few units near their own city-state."""
GUARDS = 4
SHIELD = 4
"""A unit in a phalanx."""

THREAT_EFFORT = 10
"""With less effort than this, only captures and parries are tried."""
PATIENCE = 0.98
"""The same gain is worth less a turn later."""
UNSETTLED = 0.65
"""The part of a capture or a threat that counts where the search stops."""


def _within(steps: int, seat: Seat) -> Bits:
    return bits(square for square in SQUARES if distance(square, CITY_STATES[seat]) <= steps)


_RINGS = [[_within(steps, seat) for steps in range(12)] for seat in range(len(CITY_STATES))]


class Holding:
    """The chance of holding each card. Whole numbers in `copies` are cards held for certain."""

    def __init__(self, copies: Mapping[Card, float], draws: Mapping[Card, float]) -> None:
        self.odds = {card: min(number, 1) for card, number in copies.items()} | {ADVANCE: 1}
        self._copies, self._draws = copies, draws
        self._after = {ADVANCE: self}

    def after(self, played: Card) -> "Holding":
        """Once a card has been played and another drawn."""
        if played not in self._after:
            left = {card: max(n - (card == played), 0) for card, n in self._copies.items()}
            drawn = {card: n + max(1 - n, 0) * self._draws[card] for card, n in left.items()}
            self._after[played] = Holding(drawn, self._draws)
        return self._after[played]

    def any_of(self, cards: set[Card]) -> float:
        return 1 - prod(1 - self.odds[card] for card in sorted(cards))


def foresee(sketch: Sketch, mine: Holding, theirs: Holding, effort: float) -> float:
    """For the seat that is to play. A line is followed until its share of `effort` is under 1."""
    seat, own, enemy, _ = sketch
    goal = HOMES[rival(seat)]
    if not own:
        return -GAME
    danger, parries = _danger(sketch, theirs)
    worth = _standing(own, seat) - _standing(enemy, rival(seat))
    if effort < 1:
        plays = list(sketch.plays(enemy | goal))
        worth += UNSETTLED * UNIT * mine.any_of({card for card, _, _ in plays})
        worth -= UNSETTLED * danger * (GAME + worth) * _helplessness(sketch, mine, parries)
        winning = mine.any_of({card for card, _, stops in plays if stops & goal})
        return worth + winning * (GAME - worth)

    worth -= danger * (GAME + worth)
    targets = enemy | goal | parries
    if effort >= THREAT_EFFORT:
        targets |= _posts(sketch, mine)
    plays = [play for play in sketch.plays(targets) if mine.odds[play[0]]]
    best: dict[Card, float] = {card: GAME for card, _, stops in plays if stops & goal}
    share = effort / (1 + sum(mine.odds[card] for card, _, _ in plays))
    for card, starts, stops in plays:
        if best.get(card) != GAME:
            then = sketch.after(starts, stops)
            outcome = -PATIENCE * foresee(then, theirs, mine.after(card), share * mine.odds[card])
            if outcome > best.get(card, worth):
                best[card] = outcome
    # From the worst card to the best: each, if it is held, is played instead of those before.
    for card in sorted(best, key=best.__getitem__):
        worth += mine.odds[card] * (best[card] - worth)
    return worth


def _danger(sketch: Sketch, theirs: Holding) -> tuple[float, Bits]:
    """The chance of losing the city-state next turn, and where to stop to prevent it."""
    seat, own, enemy, obstacles = sketch
    if not enemy & OUTSKIRTS[seat]:
        return 0, 0
    # A phalanx at the gate may need no card at all.
    if gate := enemy & _RINGS[seat][1] & shielded(enemy):
        attacks = Sketch(rival(seat), enemy, own, obstacles).plays(HOMES[seat])
        return theirs.any_of({card for card, _, _ in attacks}), gate
    roads = [lane for lane in sketch.open_roads(seat) if lane.start & enemy]
    parries = 0
    for lane in roads:
        parries |= lane.start | lane.way
    return theirs.any_of({lane.card for lane in roads}), parries


def _helplessness(sketch: Sketch, mine: Holding, parries: Bits) -> float:
    return 1 - mine.any_of({card for card, _, _ in sketch.plays(parries)}) if parries else 0


def _posts(sketch: Sketch, mine: Holding) -> Bits:
    """The squares from which a likely card would take the enemy's city-state."""
    roads = sketch.open_roads(rival(sketch.seat))
    return sum({lane.start for lane in roads if mine.odds[lane.card] > 1 / 3})


@lru_cache(maxsize=1 << 14)
def _standing(army: Bits, seat: Seat) -> float:
    home = _RINGS[seat]
    return (
        UNIT * army.bit_count()
        + STEP * sum((army & ring).bit_count() for ring in _RINGS[rival(seat)][2:])
        + GATE * (army & home[1]).bit_count()
        + GUARD * min((army & home[3]).bit_count(), GUARDS)
        + SHIELD * shielded(army).bit_count()
    )
