"""The three plays that change the field, taken together."""

from collections.abc import Iterable, Iterator

from games.core.seats import Seat
from games.phalanx.actions import Advance, Manoeuvre, Move, Obstruct
from games.phalanx.data import CITY_STATES, OBSTACLE, Card, Square
from games.phalanx.pieces import Field, rival
from games.phalanx.rules.marching import advances, ahead, moves
from games.phalanx.rules.obstacles import obstructions


def manoeuvres(field: Field, seat: Seat, hand: Iterable[Card]) -> Iterator[Manoeuvre]:
    """Every legal one, once."""
    for card in dict.fromkeys(hand):
        yield from obstructions(field) if card == OBSTACLE else moves(field, seat, card)
    yield from advances(field, seat)


def after(field: Field, seat: Seat, manoeuvre: Manoeuvre) -> Field:
    match manoeuvre:
        case Move(_, unit, to):
            return field.after_march(seat, (unit,), (to,))
        case Advance(units):
            return field.after_march(seat, units, ahead(seat, units))
        case Obstruct(to, lifted):
            return field.after_obstacle(lifted, to)


def captured(before: Field, then: Field, seat: Seat) -> tuple[Square, ...]:
    return tuple(sorted(before.armies[rival(seat)] - then.armies[rival(seat)]))


def holds_city_state(field: Field, seat: Seat) -> bool:
    return CITY_STATES[rival(seat)] in field.armies[seat]


def has_won(field: Field, seat: Seat, beaten_at: int) -> bool:
    return holds_city_state(field, seat) or len(field.armies[rival(seat)]) <= beaten_at
