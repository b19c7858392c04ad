import pytest

from games.core.chance import Chance
from games.core.refusal import Refused
from games.herald.printed.pieces import Track
from games.herald.printed.rules import goals, rounds
from tests.games.herald.printed.kit import GOALS, table


def test_the_fourth_goal_costs_three_tyche_and_the_fifth_four():
    economy, chance = table(Tyche=11), Chance(b"goals")
    faction = economy.factions[0]
    list(rounds.open_diplomacy(economy, chance))
    assert len(faction.goals) == 3
    for left in (8, 4):
        goals.draw_extra_goal(economy, 0, chance)
        assert faction.stores["Tyche"] == left
    with pytest.raises(Refused, match="costs 5 Tyche"):
        goals.draw_extra_goal(economy, 0, chance)


def test_in_act_three_grain_at_15_costs_15_then_18_and_is_left_at_21():
    economy = table(3, ["Grain"], Grain=18)
    economy.tracks["Grain"] = Track(15)
    paid = [goals.complete(economy, seat, GOALS["Grain"]).paid for seat in (0, 1)]
    assert paid == [{"Grain": 15}, {"Grain": 18}]
    assert economy.tracks["Grain"] == Track(21, happy=True)


def test_a_goal_needs_its_card_and_all_of_its_goods():
    economy = table(2, ["Feast"], Wine=1)
    for name, reason in [("Feast", "short of 1 Grain"), ("Wine", "no Wine goal")]:
        with pytest.raises(Refused, match=reason):
            goals.complete(economy, 0, GOALS[name])
    assert economy == table(2, ["Feast"], Wine=1)


def test_feeding_without_a_goal_raises_hunger_and_pays_nothing():
    economy = table(2, Salt=1)
    goals.feed(economy, 0, "Salt")
    assert economy.tracks["Salt"] == Track(3, happy=True)
    assert rounds.settle_goals(economy).changes == (-2, -2)


def test_outlawing_slavery_kills_its_goals_but_not_its_track():
    economy = table(1, ["Slaves"], Slaves=1)
    goals.outlaw_slavery(economy)
    with pytest.raises(Refused, match="outlawed"):
        goals.complete(economy, 0, GOALS["Slaves"])
    assert "Slaves" in economy.goal_deck
    assert "Slaves" in rounds.check_stasis(economy).hungry
    assert goals.feed(economy, 0, "Slaves").paid == {"Slaves": 1}
