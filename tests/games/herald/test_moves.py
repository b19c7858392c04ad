import pytest

from games.core.refusal import Refused
from games.core.steps import walk, walk_typed
from games.herald.actions import Buy
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Errand, Play, Site
from tests.games.herald.kit import AJAX, HECTOR, PARIS, Race


def typed(race, move, **options):
    return walk_typed(
        HERALD, race.view(AJAX), {"move": move, **options}, ["Ajax", "Hector", "Paris"]
    )


def test_the_hand_says_what_each_goal_needs_what_is_missing_and_who_harvests_it():
    race = Race(3).hunger(Wine=4).give(AJAX, "Banquet", "Gold", Wine=1, Grain=1, Gold=1)
    race.state.players[PARIS].homes = ["Wine"]
    assert HERALD.hand(race.view(AJAX)).splitlines()[1:] == [
        "Gold goal (+1): needs 1 Gold; in store",
        "Banquet goal (+2): needs 4 Wine and 1 Grain; missing 3 Wine",
        "Harvested by: Wine – {@2}",
    ]


@pytest.mark.parametrize(("wine", "sums"), [(2, [(1, 0), (3, 2)]), (0, [(1, 1), (3, 3)])])
def test_a_second_goal_for_a_commodity_is_priced_after_the_first(wine, sums):
    wants = Race(3).give(AJAX, "Wine", "Wine", Wine=wine).view(AJAX).wants()
    assert [(want.needs[0].amount, want.missing) for want in wants] == sums


def test_one_tap_accepts_the_suggested_orders_and_they_do_what_they_said():
    race = Race().give(AJAX, "Wine", "Gold", Gold=1, Talents=20)
    step = walk(HERALD, race.view(AJAX))
    assert "Harbour (2 Wine)" in step.prompt
    assert step.choices[0].preview.startswith("2 goals for 2 Arête")
    race.play(AJAX, walk(HERALD, race.view(AJAX), [step.choices[0].value]))
    assert race.view(AJAX).me.ready
    assert race.resolve().arete[AJAX] == 2


def test_the_exact_odds_are_shown_before_tyche_is_spent():
    race = Race(3).give(AJAX, cards=["Venture", "Piracy"], Tyche=1)
    previews = [choice.preview for choice in typed(race, "play", card="venture").choices]
    assert previews == ["3 dice: 90.3%", "4 dice: 89.2%"]
    attack = typed(race, "play", card="piracy", target="hector")
    assert attack.choices[0].preview.startswith("3 dice: 36.6% against 3")
    assert typed(race, "defend").choices[0].preview.startswith("3 dice stop 63.4% of 3")


def test_aiming_a_card_sends_an_errand_to_the_court_and_dropping_it_takes_the_card_back():
    race = Race(3).give(AJAX, cards=["Piracy"])
    race.play(AJAX, typed(race, "errands", errands="harbour, temple", commodity="wine", amount="4"))
    race.play(AJAX, typed(race, "play", card="piracy", target="hector", tyche="0"))
    orders = race.view(AJAX).mine.orders
    assert orders.errands == (Errand(Site.HARBOUR, "Wine", 4), Errand(Site.COURT, rival=HECTOR))
    assert orders.plays == (Play("Piracy", HECTOR),)
    assert typed(race, "errands", errands="temple").orders.plays == ()


def test_deliveries_are_typed_with_their_limits():
    race = Race(3).give(AJAX, "Banquet", "Wine", Wine=1)
    seal = typed(race, "deliver", deliveries="banquet, wine, feed wine", limits="banquet up to 3")
    assert seal.orders.deliveries == (
        Delivery("Banquet", limit=3),
        Delivery("Wine"),
        Delivery("Wine", feed=True),
    )


def test_cards_can_be_paid_for_in_goods_with_talents_for_the_rest():
    race = Race().give(AJAX, Gold=6, Talents=4)
    assert typed(race, "buy", what="5", pay="gold") == Buy({"Gold": 6, "Talents": 3})
    with pytest.raises(Refused, match="costs 20"):
        typed(race, "buy", what="6")
