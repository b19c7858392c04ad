import pytest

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


@pytest.mark.parametrize(
    ("gives", "gets", "loss"),
    [
        ({"Timber": 1}, {}, "cancel your Colossus"),
        ({"Bronze": 1}, {}, ""),
        ({"Wine": 1}, {"Gold": 1}, "leave your Wine goal short"),
        ({"Wine": 1, "Talents": 1}, {}, "cancel your Colossus, and leave your Wine goal short"),
        ({"Wine": 1, "Wine goal": 1}, {}, ""),
        ({"Talents": 2}, {"Talents": 2}, ""),
    ],
)
def test_a_deal_warns_of_just_what_the_round_then_loses(gives, gets, loss):
    race = building(Bronze=4).give(HECTOR, **gets)
    warning = TRADING.warning(race.view(AJAX), gives, gets)
    assert warning == (loss and f"With your sealed orders, this would {loss}.")
    race.deal(AJAX, HECTOR, gives, gets)
    race.resolve()
    assert ("No Colossus" in race.heard(AJAX)) == ("Colossus" in loss)
    assert ("Skipped your Wine goal" in race.heard(AJAX)) == ("Wine" in loss)


def test_a_deal_counts_the_talents_that_a_battle_takes_first():
    race = building(Talents=40)
    race.economy.stasis = 13
    warned = [bool(TRADING.warning(race.view(AJAX), {"Talents": n}, {})) for n in (11, 12)]
    assert warned == [False, True]


def test_a_deal_warns_of_the_goal_that_counted_on_a_favour():
    race = Race().give(AJAX, "Wine", cards=["Demeter"])
    race.seal(AJAX, "Wine", plays=[Play("Demeter")])
    assert "your Wine goal short" in TRADING.warning(race.view(AJAX), {"Demeter": 1}, {})


def test_a_deal_has_no_warning_without_sealed_orders_or_the_means_to_pay():
    assert not TRADING.warning(Race().give(AJAX, "Wine", Wine=1).view(AJAX), {"Wine": 1}, {})
    assert not TRADING.warning(building().view(AJAX), {"Timber": 9}, {})
