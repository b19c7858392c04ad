import pytest

from tests.games.herald.kit import AJAX, Race


@pytest.mark.parametrize(("wine", "sums"), [(2, [(1, 0), (3, 2)]), (0, [(1, 1), (3, 3)])])
def test_a_second_goal_for_a_commodity_is_priced_after_the_first(wine, sums):
    wants = Race(3).give(AJAX, "Wine", "Wine", Wine=wine).view(AJAX).wants()
    assert [(want.needs[0].amount, want.missing) for want in wants] == sums
