"""Camps, woods and the ground that each scenario is fought for, spread evenly round the field."""

from functools import cache

from msgspec import Struct

from games.triumph.hexes import CENTRE, Hex, toward, within
from games.triumph.printed.pieces import Scenario

_FIRST_CAMP = 111
"""A bearing at which four camps stand equally far apart."""


class Objective(Struct, frozen=True):
    """Ground that is held by whoever has the most models on it."""

    name: str
    centre: Hex
    radius: int

    @property
    def hexes(self) -> frozenset[Hex]:
        return within(self.centre, self.radius)


class Terrain(Struct, frozen=True):
    camps: tuple[Hex, ...]
    """By seat."""
    woods: tuple[Hex, ...]
    tower: Hex | None
    objectives: tuple[Objective, ...]
    """The one at the centre comes first."""

    def shelters(self, here: Hex) -> bool:
        return here in self.woods or here == self.tower


@cache
def terrain(seats: int, scenario: Scenario) -> Terrain:
    def spread(radius: int, past_camp: float) -> tuple[Hex, ...]:
        bearings = (_FIRST_CAMP + 360 * (seat + past_camp) / seats for seat in range(seats))
        return tuple(toward(bearing, radius) for bearing in bearings)

    territories = [Objective(f"the territory at {here}", here, 1) for here in spread(4, 0.5)]
    objectives = {
        Scenario.BLOOD: [Objective("the centre", CENTRE, 1)],
        Scenario.ARTEFACT: [Objective("the Artefact", CENTRE, 2)],
        Scenario.MIGHT: [Objective("the centre", CENTRE, 1), *territories],
        Scenario.TOWER: [Objective("the Tower", CENTRE, 0)],
    }
    return Terrain(
        camps=spread(5, 0),
        woods=spread(3, 0.25) + spread(5, 0.5),
        tower=CENTRE if scenario is Scenario.TOWER else None,
        objectives=tuple(objectives[scenario]),
    )
