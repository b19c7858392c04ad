from games.herald.game import TRADING
from games.herald.pieces import Play
from tests.games.herald.kit import AJAX, HECTOR, Race, asked, building


def previews(step):
    return {choice.label: choice.preview for choice in step.choices}


def test_a_payment_warns_of_the_sealed_colossus_that_it_cancels():
    ways = previews(asked(building(Bronze=4), "buy", what="1"))
    assert ways["Timber"] == "1 Timber. Cancels your Colossus"
    assert ways["Talents"] == "1 Talent. Cancels your Colossus"
    assert ways["Bronze"] == "1 Bronze"


def test_a_colossus_that_is_short_already_is_not_the_payment_s_doing():
    assert previews(asked(building(Bronze=2), "buy", what="1"))["Timber"] == "1 Timber"


def test_an_extra_goal_warns_of_the_card_whose_tyche_it_takes():
    race = Race(5).give(AJAX, cards=["Scandal"], Tyche=4)
    race.seal(AJAX, plays=[Play("Scandal", HECTOR, 2)])
    assert previews(asked(race, "buy"))["A goal for 3 Tyche"] == "Cancels your Scandal"


def test_an_offer_says_how_much_of_each_store_the_sealed_orders_need():
    assert TRADING.remarks(building(Talents=40, Timber=5, Wine=4, Gold=2).view(AJAX)) == {
        "Talents": "keep 15 for your Colossus",
        "Timber": "keep 3 for your Colossus",
        "Bronze": "keep 3 for your Colossus",
        "Wine": "keep 1 for your Wine goal",
    }


def test_that_counts_the_talents_that_a_battle_takes_first():
    race = building(Talents=40)
    race.economy.stasis = 13
    assert TRADING.remarks(race.view(AJAX))["Talents"] == "keep 29 for your Colossus"


def test_without_sealed_orders_nothing_is_needed():
    assert TRADING.remarks(Race().give(AJAX, "Wine", Wine=1).view(AJAX)) == {}
