import pytest

from games.core.chance import Chance
from games.herald.printed.pieces import Track
from games.herald.printed.rules import goals, rounds
from tests.games.herald.printed.kit import GOALS, GOODS, table


def test_the_decks_grow_with_each_act():
    assert [len(table(act).goal_deck) for act in (1, 2, 3)] == [16, 17, 18]
    assert ["Coup" in table(act).factions[0].deck for act in (1, 2)] == [False, True]


def test_in_act_two_three_goals_make_income_23_and_none_18_from_the_next_round():
    economy = table(2, ["Gold", "Timber", "Wine"], Gold=1, Timber=1, Wine=1)
    for name in ("Gold", "Timber", "Wine"):
        goals.complete(economy, 0, GOALS[name])
    rounds.settle_goals(economy)
    assert [(f.stores["Talents"], f.goals) for f in economy.factions] == [(0, []), (0, [])]
    list(rounds.open_diplomacy(economy, Chance(b"next")))
    assert [faction.stores["Talents"] for faction in economy.factions] == [23, 18]


def test_later_goals_pay_two_and_three_and_income_stops_at_zero():
    economy = table(3, ["Feast", "Colony"], Wine=1, Grain=1)
    economy.factions[1].income = 2
    goals.complete(economy, 0, GOALS["Feast"])
    goals.complete(economy, 0, GOALS["Colony"])
    assert rounds.settle_goals(economy).changes == (5, -2)


def test_three_hungry_tracks_add_three_stasis_and_fall_by_four_but_not_below_one():
    economy = table()
    economy.tracks = dict.fromkeys(GOODS, Track(7, happy=True))
    economy.tracks |= {"Gold": Track(13), "Wine": Track(3), "Tin": Track(1)}
    assert rounds.check_stasis(economy).after == 8
    fallen = {"Gold": Track(9), "Wine": Track(1), "Tin": Track(1)}
    assert economy.tracks == dict.fromkeys(GOODS, Track(7, happy=False)) | fallen


@pytest.mark.parametrize(("act", "before", "after"), [(1, 5, 4), (3, 5, 2), (3, 1, 0)])
def test_all_happy_takes_the_act_number_off_stasis(act, before, after):
    economy = table(act)
    economy.tracks, economy.stasis = dict.fromkeys(GOODS, Track(2, happy=True)), before
    assert rounds.check_stasis(economy).after == after


def test_stasis_12_is_no_battle_and_13_is():
    assert [rounds.battle_due(stasis) for stasis in (12, 13)] == [False, True]
