import pytest

from games.core.deals import Terms
from games.core.refusal import Refused
from games.core.typed_wares import read_bundle
from games.herald.actions import Place
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Orders, Play
from tests.games.herald.kit import AJAX, HECTOR, PARIS, Race


def typed(race, text):
    return read_bundle(text, HERALD.trading.wares(race.view(AJAX)))


def test_everything_on_the_printed_list_changes_hands_and_the_table_learns_only_who_dealt():
    stores = {"Talents": 5, "Wine": 2, "Tyche": 1, "Heroes": 1, "Colossus": 1, "Megaproject": 1}
    race = Race().give(AJAX, "Wine", cards=["Hermes"], **stores).give(HECTOR, Gold=1)
    give = typed(race, "5, 2 wine + tyche, a hero, colossus, megaproject, wine goal, hermes")
    race.events = race.deal(AJAX, HECTOR, give, {"Gold": 1})
    assert (race.stores(AJAX), race.stores(HECTOR)) == ({"Gold": 1}, stores)
    assert (race.factions[HECTOR].goals, race.factions[HECTOR].favours) == (["Wine"], ["Hermes"])
    assert race.heard(PARIS) == "{@0} and {@1} strike a deal."


@pytest.mark.parametrize("text", ["2 units", "arete", "doom", "a card", "glut", "placed colossus"])
def test_what_cannot_be_traded_is_refused_with_the_rule(text):
    race = Race()
    with pytest.raises(Refused, match="cannot be traded"):
        HERALD.trading.check_offer(race.view(AJAX), HECTOR, Terms(get=typed(race, text)))


def test_a_placed_work_is_no_longer_a_ware():
    race = Race().give(AJAX, Colossus=1)
    race.play(AJAX, Place("Colossus"))
    with pytest.raises(Refused):
        race.deal(AJAX, HECTOR, {"Colossus": 1}, {})


def test_sealed_orders_follow_the_cards_that_are_traded():
    race = Race().give(AJAX, "Wine", cards=["Hermes"]).give(HECTOR, "Gold")
    race.seal(AJAX, "Wine", plays=[Play("Hermes")], ready=True)
    race.deal(AJAX, HECTOR, {"Wine goal": 1, "Hermes": 1}, {"Gold goal": 1})
    assert race.view(AJAX).mine.orders == Orders(deliveries=(Delivery("Gold"),))
    assert race.view(AJAX).mine.goals_drawn == 3
