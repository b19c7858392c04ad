import pytest

from games.core.match import Match
from games.herald.game import HERALD
from tests.games.herald.kit import Race


def test_the_start():
    view = Match(HERALD, 8, b"start").view(0)
    homes = dict.fromkeys(view.me.homes, 4)
    assert {k: n for k, n in view.mine.stores.items() if n} == {
        "Talents": 20,
        "Tyche": 3,
        "Heroes": 1,
        **homes,
    }
    assert (len(homes), len(view.mine.goals), view.mine.deck_size, view.stasis) == (3, 3, 6, 12)
    assert {sum(good in s.homes for s in view.factions) for good in view.tracks} == {3}


@pytest.mark.parametrize(("incomes", "winners"), [((9, 8), (0,)), ((9, 9), (0, 1))])
def test_two_doom_cost_an_arete_and_income_breaks_a_tie(incomes, winners):
    race = Race(6)
    for faction, income, arete, doom in zip(race.factions, incomes, (4, 5), (1, 3), strict=False):
        faction.income, faction.arete, faction.doom = income, arete, doom
    race.resolve()
    assert HERALD.result(race.state).winners == winners
