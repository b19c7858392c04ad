import pytest

from games.core.steps import walk
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Errand, Play, Site
from tests.games.herald.kit import AJAX, HECTOR, Race, asked


def test_the_exact_odds_are_shown_before_tyche_is_spent():
    race = Race(3).give(AJAX, cards=["Venture", "Piracy"], Tyche=1)
    previews = [choice.preview for choice in asked(race, "play", card="venture").choices]
    assert previews == ["3 dice: 90.3%", "4 dice: 89.2%"]
    attack = asked(race, "play", card="piracy", target="hector")
    assert attack.choices[0].preview.startswith("3 dice: 36.6% against 3")
    assert asked(race, "defend").choices[0].preview.startswith("3 dice stop it 63.4% against 3")


def ready_preview(race):
    return walk(HERALD, race.view(AJAX)).choices[0].preview


def test_the_preview_counts_a_battle_that_is_due():
    race = Race().give(AJAX, "Wine", Talents=2)
    race.seal(AJAX, "Wine", errands=[Errand(Site.HARBOUR, "Wine", 1)])
    assert ready_preview(race) == "1 goal for 1 Arête, rivals permitting"
    race.economy.stasis, race.factions[AJAX].arete = 13, 2
    assert ready_preview(race) == "The battle costs you 2 Arête. No goal paid"


@pytest.mark.parametrize(
    ("deliveries", "preview"),
    [
        (["Banquet", "Wine"], "1 goal for 2 Arête"),
        (["Wine", "Banquet"], "1 goal for 1 Arête"),
        ([Delivery("Wine", feed=True), "Banquet"], "No goal paid"),
        ([Delivery("Banquet", limit=1)], "No goal paid"),
    ],
)
def test_the_preview_follows_the_list_with_its_feeds_and_limits(deliveries, preview):
    race = Race(3).hunger(Wine=2).give(AJAX, "Wine", "Banquet", Wine=2, Grain=1)
    race.seal(AJAX, *deliveries)
    assert ready_preview(race).startswith(preview)


def test_the_preview_counts_a_sure_card_and_warns_of_a_rolled_one():
    race = Race().give(AJAX, "Wine", cards=["Demeter", "Venture"])
    race.seal(AJAX, "Wine", plays=[Play("Demeter"), Play("Venture")])
    assert ready_preview(race) == "1 goal for 1 Arête, rivals and dice permitting"


def test_a_payment_warns_of_the_goal_that_it_leaves_short():
    race = Race().give(AJAX, "Wine", "Gold", Wine=1, Grain=1, Talents=2)
    assert [each.preview for each in asked(race, "buy", what="1").choices[:3]] == [
        "1 Talent. Leaves your Gold goal short",
        "1 Wine. Leaves your Wine goal short",
        "1 Grain",
    ]


def test_a_card_and_a_defence_that_share_tyche_say_so():
    race = Race(3).give(AJAX, cards=["Piracy"], Tyche=1)
    race.seal(AJAX, defence=1)
    attack = asked(race, "play", card="piracy", target="hector")
    assert ["that Tyche" in each.preview for each in attack.choices] == [False, True]
    race.seal(AJAX, plays=[Play("Piracy", HECTOR, 1)])
    assert ["that Tyche" in each.preview for each in asked(race, "defend").choices] == [False, True]
