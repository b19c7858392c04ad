import pytest

from games.triumph.geometry import AXIAL, CENTRE, DISTANCE, terrain
from games.triumph.printed.pieces import Scenario


def test_the_field_is_a_hexagon_of_radius_6():
    assert (len(AXIAL), AXIAL[CENTRE], max(DISTANCE[CENTRE].values())) == (127, (0, 0), 6)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_camps_are_evenly_spaced_on_the_fifth_ring_with_equal_territories(seats):
    ground = terrain(seats, Scenario.MIGHT)
    assert {DISTANCE[CENTRE][camp] for camp in ground.camps} == {5}
    assert len({DISTANCE[ground.camps[n - 1]][ground.camps[n]] for n in range(seats)}) == 1
    assert len({here for each in ground.objectives for here in each.hexes}) == 7 * (seats + 1)
