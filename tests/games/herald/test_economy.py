"""The printed economy alone, on a catalogue that is not the race's."""

from fractions import Fraction

import pytest

from games.core.chance import Chance
from games.core.refusal import Refused
from games.herald.printed.pieces import Card, Catalogue, Goal, Track
from games.herald.printed.rules import cards, dice, goals, rounds
from tests.games.herald.kit import Loaded

GOODS = ("Gold", "Timber", "Wine", "Grain", "Slaves", "Tin", "Salt", "Dye")
GOALS = {good: Goal(good, 1, (good,), 2) for good in GOODS} | {
    "Feast": Goal("Feast", 2, ("Wine", "Grain")),
    "Colony": Goal("Colony", 3, ()),
}
CARDS = {"Plot": Card("Plot", "", copies=10), "Coup": Card("Coup", "", act=2)}


def table(act=1, held=(), **stores):
    economy = rounds.new_economy(
        Catalogue(GOODS, GOALS, CARDS, {}), ["Medes", "Tyrants"], 20, stores, 5
    )
    for _ in range(act):
        rounds.begin_act(economy)
    for faction in economy.factions:
        faction.goals = list(held)
    return economy


def buy(economy, **payment):
    bought, _ = cards.buy_cards(economy, 0, payment, Chance(b"buy"))
    return bought.count


def test_the_price_table():
    assert [cards.price(n) for n in range(1, 11)] == [1, 3, 6, 10, 15, 20, 25, 30, 35, 40]
    assert [cards.cards_for(cards.price(n)) for n in range(11)] == list(range(11))


def test_fourteen_buys_four_cards_and_no_change_is_given():
    economy = table(Talents=15)
    assert buy(economy, Talents=14) == 4
    with pytest.raises(Refused, match="next card costs 5"):
        buy(economy, Talents=1)


def test_three_talents_and_six_gold_buy_five_cards():
    assert buy(table(Talents=3, Gold=6), Talents=3, Gold=6) == 5
    assert buy(table(Talents=3, Wine=6), Talents=3, Wine=6) == 3


def test_the_price_runs_on_through_a_round_and_starts_again_in_the_next():
    economy = table(Talents=10)
    assert (buy(economy, Talents=3), buy(economy, Talents=7)) == (2, 2)
    list(rounds.open_diplomacy(economy, Chance(b"next")))
    assert buy(economy, Talents=3) == 2


@pytest.mark.parametrize("payment", [{"Talents": 45}, {"Tyche": 1}, {"Wine": -1}, {"Tin": 1}])
def test_a_purchase_that_cannot_be_made_charges_nothing(payment):
    economy = table(Talents=45, Tyche=1)
    with pytest.raises(Refused):
        buy(economy, **payment)
    assert economy == table(Talents=45, Tyche=1)


def test_a_played_card_returns_to_an_empty_deck():
    economy = table(Talents=50)
    buy(economy, Talents=40)
    with pytest.raises(Refused, match="0 cards left"):
        buy(economy, Talents=5)
    cards.spend_card(economy, 0, CARDS["Plot"], 0)
    assert buy(economy, Talents=5) == 1


def test_the_decks_grow_with_each_act():
    assert [len(table(act).goal_deck) for act in (1, 2, 3)] == [16, 17, 18]
    assert ["Coup" in table(act).factions[0].deck for act in (1, 2)] == [False, True]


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


def test_the_exact_odds():
    assert dice.odds(0, None, mutual=True) == Fraction(195, 216)
    assert dice.odds(0, 0, mutual=True) == Fraction(17_067, 46_656)
    assert dice.odds(0, 0, mutual=False) == Fraction(21_162, 46_656)
    assert dice.odds(1, None, mutual=True) == 1 - Fraction(140, 1296) < Fraction(195, 216)


@pytest.mark.parametrize(
    ("total", "against", "either", "roller"),
    [
        (12, 12, False, False),
        (14, 12, True, True),
        (13, 5, False, False),
        (14, 13, False, True),
        (5, 13, False, True),
        (13, 13, False, False),
        (13, None, False, False),
        (3, None, True, True),
    ],
)
def test_who_wins_a_roll(total, against, either, roller):
    assert [dice.succeeds(total, against, mutual=m) for m in (True, False)] == [either, roller]


@pytest.mark.parametrize(
    ("faces", "alike"),
    [((1, 2, 3), 1), ((2, 2, 3), 2), ((2, 2, 2), 3), ((4, 4, 5), 0), ((1, 2, 3, 3), 2)],
)
def test_doubles_and_triples_count_tyche_dice_and_only_on_success(faces, alike):
    assert dice.throw(len(faces) - 3, None, Loaded(*faces), mutual=True).alike == alike
