import pytest

from games.core.chance import Chance
from games.core.deals import Terms
from games.core.match import Match
from games.core.refusal import Refused
from games.core.wares import read_bundle
from games.herald.actions import Place
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Orders, Play
from tests.games.herald.kit import AJAX, HECTOR, PARIS, Race

EASY = HERALD.trading.hagglers["easy"]


def typed(race, text):
    return read_bundle(text, HERALD.trading.wares(race.view(AJAX)))


def weighed(race, give, get):
    return EASY.weigh(race.view(AJAX), HECTOR, Terms(give, get), Chance(b"weigh"))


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


def test_easy_asks_harvesters_for_what_its_goals_lack_twice_at_most():
    race = Race().give(AJAX, "Wine", "Gold", "Grain", "Olives", Talents=30)
    race.state.players[PARIS].homes = ["Wine", "Gold", "Grain"]
    offers = EASY.propose(race.view(AJAX), Chance(b"offers"))
    assert [taker for taker, _ in offers] == [PARIS, PARIS]
    assert all(set(terms.get) < {"Wine", "Gold", "Grain"} for _, terms in offers)


def test_once_ready_easy_still_buys_what_it_lacks_and_delivers_it():
    race = Race().give(AJAX, "Wine", Gold=3).give(HECTOR, Wine=1)
    while AJAX in race.view(AJAX).waiting:
        race.play(AJAX, HERALD.think("easy", race.view(AJAX), Chance(b"easy")))
    assert weighed(race, {"Wine": 1}, {"Gold": 2}) == {"Gold": 2}
    race.deal(HECTOR, AJAX, {"Wine": 1}, {"Gold": 2})
    assert race.resolve().arete[AJAX] == 1


def test_easy_sells_its_surplus_but_not_what_it_needs_nor_for_nothing():
    race = Race().give(AJAX, "Wine", "Grain", Wine=1, Gold=3)
    race.seal(AJAX, "Wine", ready=True)
    assert weighed(race, {"Talents": 6}, {"Gold": 3})
    assert weighed(race, {"Talents": 6}, {"goal": 1}) == {"Grain goal": 1}
    assert weighed(race, {"Talents": 6}, {"Wine": 1}) is None
    assert weighed(race, {}, {"Gold": 1}) is None
    assert weighed(race, {"Talents": 99}, {"Horses": 1}) is None


def test_easy_beats_two_random_players():
    wins = 0
    for seed in range(21):
        levels = ["easy" if seat == seed % 3 else "random" for seat in range(3)]
        wins += Match(HERALD, 3, bytes([seed])).play_out(levels).winners == (seed % 3,)
    assert wins >= 17
