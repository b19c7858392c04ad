"""What things are worth to `strong`, in hundredths of a unit."""

from functools import lru_cache

from games.core.seats import Seat
from games.phalanx.actions import Advance, Manoeuvre, Move, Obstruct
from games.phalanx.computers.bitboard import Bits, bits, shielded
from games.phalanx.data import CITY_STATES, OBSTACLE
from games.phalanx.geometry import SQUARES, distance
from games.phalanx.pieces import rival
from games.phalanx.view import View

GAME = 1500
UNIT = 100
STEP = 2
"""A unit's step towards the enemy's city-state."""
BESIDE_HOME = 25
"""A unit right beside its own city-state."""
GUARD = 12
"""Each of the first few units near their own city-state."""
GUARDS = 4
GUARDS_REACH = 3
SHIELD = 4
"""A unit in a phalanx."""

VARIETY = 6
"""Each different path in the hand."""
SECRECY = 2
"""A card that the rival has not seen."""
STEP_IN_LULL = 0.35
"""A step forward, for each turn of the lull."""


def _within(steps: int, seat: Seat) -> Bits:
    return bits(square for square in SQUARES if distance(square, CITY_STATES[seat]) <= steps)


WITHIN = [[_within(steps, seat) for steps in range(12)] for seat in range(len(CITY_STATES))]
"""By seat and by a number of steps: the squares within that distance of its city-state."""


@lru_cache(maxsize=1 << 14)
def army_worth(army: Bits, seat: Seat) -> float:
    home = WITHIN[seat]
    return (
        UNIT * army.bit_count()
        + STEP * sum((army & ring).bit_count() for ring in WITHIN[rival(seat)][2:])
        + BESIDE_HOME * (army & home[1]).bit_count()
        + GUARD * min((army & home[GUARDS_REACH]).bit_count(), GUARDS)
        + SHIELD * shielded(army).bit_count()
    )


def bonus(view: View, option: Manoeuvre) -> float:
    """What the search does not see: the hand that is left, and the draw that a lull brings."""
    goal = CITY_STATES[rival(view.me)]
    match option:
        case Move(card, unit, to):
            steps = distance(unit, goal) - distance(to, goal)
            return STEP_IN_LULL * view.lull * steps + VARIETY * (view.hand.count(card) > 1)
        case Advance(units):
            return STEP_IN_LULL * view.lull * len(units)
        case Obstruct():
            return VARIETY * view.hand.count(OBSTACLE)
