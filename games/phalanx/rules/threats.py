"""What the rival could capture next turn, given the right card."""

from collections.abc import Collection
from typing import NamedTuple

from games.core.seats import Seat
from games.phalanx.data import CITY_STATES, Card, Square
from games.phalanx.geometry import approaches
from games.phalanx.pieces import Field, rival
from games.phalanx.rules.marching import advances, ahead, why_not_move


class Threat(NamedTuple):
    square: Square
    attacker: Square
    card: Card | None
    """None for an advance."""


def threats(field: Field, seat: Seat, squares: Collection[Square] | None = None) -> set[Threat]:
    """To some of a seat's squares, or else to all its units and its city-state."""
    enemy = rival(seat)
    if squares is None:
        squares = field.armies[seat] | {CITY_STATES[seat]}
    return {
        Threat(square, unit, card)
        for square in squares
        for card, unit in approaches(square)
        if unit in field.armies[enemy] and not why_not_move(field, enemy, card, unit, square)
    } | {
        Threat(square, unit, None)
        for advance in advances(field, enemy)
        for unit, square in zip(advance.units, ahead(enemy, advance.units), strict=True)
        if square in squares
    }
