"""Placing an obstacle, and moving one when all are down."""

from collections.abc import Iterator

from games.phalanx.actions import Obstruct
from games.phalanx.data import CITY_STATES, OBSTACLES, Square
from games.phalanx.geometry import PLACES, SQUARES, surroundings
from games.phalanx.pieces import Field


def liftable(field: Field) -> list[Square | None]:
    """Where the obstacle may come from. None is the supply."""
    return [None] if len(field.obstacles) < OBSTACLES else [*sorted(field.obstacles)]


def why_not_obstruct(field: Field, lifted: Square | None, to: Square) -> str | None:
    if lifted not in liftable(field):
        return f"Obstacles are placed until all {OBSTACLES} are down, and only then moved."
    if to not in PLACES or not field.is_empty(to):
        return f"An obstacle needs an empty square, and {to} is not one."
    near = surroundings(to)
    if not near.isdisjoint(CITY_STATES):
        return "An obstacle may not stand on a city-state or touch one, even at a corner."
    if (near & field.obstacles) - {lifted}:
        return "An obstacle may not touch another, even at a corner."
    return field.why_not_close(0, (lifted,), (to,)) or field.why_not_close(1, (lifted,), (to,))


def sites(field: Field, lifted: Square | None) -> Iterator[Square]:
    return (to for to in SQUARES if not why_not_obstruct(field, lifted, to))


def obstructions(field: Field) -> Iterator[Obstruct]:
    return (Obstruct(to, lifted) for lifted in liftable(field) for to in sites(field, lifted))
