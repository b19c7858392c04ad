"""Moving a unit along a card's path, and advancing a phalanx."""

from collections.abc import Iterator

from games.core.seats import Seat
from games.phalanx.actions import Advance, Move
from games.phalanx.data import CITY_STATES, FORWARD, SHORTEST_PHALANX, Card, Square
from games.phalanx.geometry import rank_of, routes, shifted
from games.phalanx.pieces import Field, Row, rival


def why_not_move(field: Field, seat: Seat, card: Card, unit: Square, to: Square) -> str | None:
    if unit not in field.armies[seat]:
        return f"You have no unit on {unit}."
    route = routes(card, unit).get(to)
    if not route:
        return f"However it is turned, {card} does not lead from {unit} to {to}."
    for square in route[1:-1]:
        if not field.is_empty(square):
            return f"The way is blocked at {square}: a unit passes only through empty squares."
    head_on = rank_of(to) - rank_of(route[-2]) == FORWARD[seat]
    return _why_not_stop(field, seat, to, head_on) or field.why_not_close(seat, (unit,), (to,))


def moves(field: Field, seat: Seat, card: Card) -> Iterator[Move]:
    for unit in sorted(field.armies[seat]):
        for to in routes(card, unit):
            if not why_not_move(field, seat, card, unit, to):
                yield Move(card, unit, to)


def rows(field: Field, seat: Seat) -> list[Row]:
    """Every four or more neighbours of one phalanx, longest first."""
    return [
        phalanx[left : left + length]
        for phalanx in field.phalanxes(seat)
        for length in range(len(phalanx), SHORTEST_PHALANX - 1, -1)
        for left in range(len(phalanx) - length + 1)
    ]


def ahead(seat: Seat, units: Row) -> Row:
    """Empty if the units stand on the far edge."""
    return tuple(filter(None, (shifted(unit, 0, FORWARD[seat]) for unit in units)))


def why_not_advance(field: Field, seat: Seat, units: Row) -> str | None:
    if units not in rows(field, seat):
        return "Only four or more neighbours in one of your phalanxes can advance."
    stops = ahead(seat, units)
    if not stops:
        return "A phalanx cannot advance off the field."
    for square in stops:
        if reason := _why_not_stop(field, seat, square, head_on=True):
            return reason
    return field.why_not_close(seat, units, stops)


def advances(field: Field, seat: Seat) -> list[Advance]:
    return [Advance(row) for row in rows(field, seat) if not why_not_advance(field, seat, row)]


def _why_not_stop(field: Field, seat: Seat, square: Square, head_on: bool) -> str | None:
    if square in field.obstacles:
        return f"An obstacle stands on {square}."
    if square in field.armies[seat]:
        return f"Your own unit stands on {square}."
    if square == CITY_STATES[seat]:
        return "No unit may stop on its own city-state."
    enemy = rival(seat)
    if head_on and square in field.armies[enemy] and field.in_phalanx(enemy, square):
        return f"The unit on {square} is in a phalanx, which cannot be attacked head-on."
    return None
