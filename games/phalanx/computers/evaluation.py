"""What things are worth to `strong`, in hundredths of a unit of a full army."""

from functools import lru_cache
from math import sqrt, tanh

from games.core.seats import Seat
from games.phalanx.actions import Advance, Manoeuvre, Move, Obstruct
from games.phalanx.computers.bitboard import IN_RANGE_OF_HOME, Bits, bits, shielded, supported
from games.phalanx.data import CITY_STATES, LONGEST_LULL, OBSTACLE, Card
from games.phalanx.geometry import PLACES, SQUARES, distance
from games.phalanx.pieces import rival
from games.phalanx.view import View

GAME = 600
"""A sure win, on the scale of `prospects`."""
UNIT = 100
SCARCITY = 250
"""Times the square root of an army's size, so that a unit counts for more as its army shrinks."""
_EACH_UNIT = 62
"""With SCARCITY, this makes the twelfth unit worth about UNIT."""
RELUCTANCE = 19
"""How much more it minds losing a unit than it likes taking one, just after a capture."""

STEP = 1.25
"""A unit's step towards the enemy's city-state."""
NEAR_GOAL, NEAR_GOAL_REACH = 5, 5
"""A unit within that many steps of the enemy's city-state."""
IN_RANGE = 6
"""A unit that one card could take to the enemy's city-state."""
CENTRE = 2
"""Each file by which a unit stands in from the edge, up to three."""
BESIDE_HOME = 7.5
"""A unit right beside its own city-state."""
GUARD = 2
"""Each of the first few units near their own city-state."""
GUARDS = 4
GUARDS_REACH = 3
SUPPORT = 5
"""A unit with a friend on the next square."""
SHIELD = 1.25
"""A unit in a phalanx."""

VARIETY = 7.5
"""Each different path in the hand."""
SHORT_PATHS = {"F": 6, "FF": 5}
"""What these add to VARIETY."""
SECRECY = 2.5
"""A card that the rival has not seen."""
STEP_IN_LULL = 0.005
"""A step forward, times the square of the lull: little at first, and much as the draw nears."""


def _within(steps: int, seat: Seat) -> Bits:
    return bits(square for square in SQUARES if distance(square, CITY_STATES[seat]) <= steps)


def _zones(seat: Seat) -> list[tuple[Bits, float]]:
    """Sets of squares, and what a unit gains from standing in each."""
    enemy, middle = rival(seat), PLACES[CITY_STATES[seat]][0]
    centres = [[s for s in SQUARES if abs(PLACES[s][0] - middle) <= files] for files in (1, 2, 3)]
    return [
        *((_within(steps, enemy), STEP) for steps in range(2, 12)),
        *((bits(squares), CENTRE) for squares in centres),
        (_within(NEAR_GOAL_REACH, enemy), NEAR_GOAL),
        (IN_RANGE_OF_HOME[enemy], IN_RANGE),
        (_within(1, seat), BESIDE_HOME),
    ]


_ZONES = [_zones(seat) for seat in range(len(CITY_STATES))]
_GUARD_POSTS = [_within(GUARDS_REACH, seat) for seat in range(len(CITY_STATES))]


@lru_cache(maxsize=1 << 14)
def army_worth(army: Bits, seat: Seat) -> float:
    units = army.bit_count()
    return (
        _EACH_UNIT * units
        + SCARCITY * sqrt(units)
        + sum([worth * (army & zone).bit_count() for zone, worth in _ZONES[seat]])
        + GUARD * min((army & _GUARD_POSTS[seat]).bit_count(), GUARDS)
        + SUPPORT * supported(army).bit_count()
        + SHIELD * shielded(army).bit_count()
    )


def prospects(lead: float) -> float:
    """About the same as a small lead, but never beyond GAME, so that risks can be averaged."""
    return GAME * tanh(lead / GAME)


def reluctance(view: View) -> float:
    """It avoids even trades, which leave the game to luck, but seeks them late in a lull."""
    return RELUCTANCE * (1 - 2 * view.lull / LONGEST_LULL)


def play_bonus(view: View, play: Manoeuvre) -> float:
    """What the search does not see: the hand that is left, and the draw that a lull brings."""
    goal, step = CITY_STATES[rival(view.me)], STEP_IN_LULL * view.lull**2
    match play:
        case Move(card, unit, to):
            steps = distance(unit, goal) - distance(to, goal)
            hand = VARIETY if view.hand.count(card) > 1 else -SHORT_PATHS.get(card, 0)
            return step * steps + hand
        case Advance(units):
            return step * len(units)
        case Obstruct():
            return VARIETY * view.hand.count(OBSTACLE)


def draw_bonus(view: View, card: Card) -> float:
    """What a card adds to the hand beyond the turns that the search sees."""
    return 0 if card == OBSTACLE or card in view.hand else VARIETY + SHORT_PATHS.get(card, 0)
