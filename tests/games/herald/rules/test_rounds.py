import pytest

from games.core.match import Match
from games.herald.game import HERALD
from games.herald.pieces import Errand, Site
from tests.games.herald.kit import AJAX, Race


def test_default_moves_end_a_game_in_six_rounds_of_three_acts_from_a_rotating_start():
    match, seen = Match(HERALD, 3, b"default"), []
    first = match.state.first
    while match.waiting:
        view = match.view(match.waiting[0])
        seen.append((view.act, (view.first - first) % 3, view.mine.deck_size))
        match.play(view.seat, HERALD.default(view))
    assert seen[::3] == [(1, 0, 6), (1, 1, 6), (2, 2, 9), (2, 0, 9), (3, 1, 12), (3, 2, 12)]
    assert {s.value for s in HERALD.sheets.of(match.view(None))} == {
        f"round:{n + 1}" for n in range(6)
    } | {"totals"}


def test_the_battle_opens_the_action_round_and_blames_those_who_fed_least():
    race = Race(3).give(AJAX, Talents=9)
    race.economy.stasis, race.state.players[AJAX].fed = 13, 4
    for faction, arete in zip(race.factions, (5, 5, 1), strict=True):
        faction.arete = arete
    race.seal(AJAX, errands=[Errand(Site.HARBOUR, "Wine", 4)])
    chronicle = race.resolve()
    assert (chronicle.arete, chronicle.stasis.before) == ((0, -3, -1), 2)
    assert race.stores(AJAX) == {"Talents": 1, "Wine": 2}


@pytest.mark.parametrize(("round", "battles"), [(5, 0), (6, 1)])
def test_after_the_last_round_the_battle_comes_before_scoring(round, battles):
    race = Race(round)
    race.economy.stasis = 5
    assert len(race.resolve().battles) == battles


@pytest.mark.parametrize(
    ("seats", "first", "last"), [(4, 3, 9), (5, 4, 12), (6, 4, 12), (8, 4, 14)]
)
def test_a_larger_table_harvests_more(seats, first, last):
    match = Match(HERALD, seats, b"harvest")
    view = match.view(AJAX)
    assert [view.mine.stores[good] for good in view.me.homes] == [first] * 3
    match.state.economy.act = 3
    assert (view.harvest, match.view(AJAX).harvest) == (first, last)
