import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.herald.actions import Place, Seal
from games.herald.data import COMMODITIES
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Errand, Site
from tests.games.herald.kit import AJAX, HECTOR, Race


def orders(race):
    while not isinstance(move := HERALD.think("strong", race.view(AJAX), Chance(b"plan")), Seal):
        race.play(AJAX, move)
    return move.orders


def test_strong_buys_what_a_goal_lacks_with_some_over_for_a_rivals_delivery():
    race = Race(round=3, seats=8).give(AJAX, "Wine", Talents=30).hunger(Wine=4)
    race.state.first = HECTOR
    harbour = next(errand for errand in orders(race).errands if errand.site is Site.HARBOUR)
    assert (harbour.buys, harbour.amount > 4) == ("Wine", True)


def test_strong_shops_for_a_colossus_and_builds_it_in_the_same_round():
    harbour, workshop = orders(Race(5).give(AJAX, Talents=24, Timber=3)).errands
    assert (harbour.buys, workshop) == ("Bronze", Errand(Site.WORKSHOP, "Colossus"))


@pytest.mark.parametrize(("round", "work"), [(1, "Megaproject"), (5, "Colossus")])
def test_strong_builds_for_harvests_early_and_for_arete_late(round, work):
    race = Race(round).give(AJAX, Talents=20, Timber=3, Bronze=3)
    race.factions[AJAX].cards_bought = 1
    assert Errand(Site.WORKSHOP, work) in orders(race).errands


def test_strong_places_a_megaproject_on_what_it_lacks_and_not_on_what_is_dearest():
    plenty = {good: 40 for good in COMMODITIES if good != "Olives"}
    race = Race(3).give(AJAX, Megaproject=1, **plenty).hunger(Wine=6, Olives=4)
    assert HERALD.think("strong", race.view(AJAX), Chance(b"")) == Place("Megaproject", "Olives")


@pytest.mark.parametrize(("round", "fed"), [(5, False), (6, True)])
def test_strong_feeds_what_is_left_only_at_the_end(round, fed):
    race = Race(round).give(AJAX, Wine=4)
    race.factions[AJAX].cards_bought = 1
    assert (Delivery("Wine", feed=True) in orders(race).deliveries) == fed


@pytest.mark.thorough
def test_strong_beats_two_easy_players():
    wins = 0
    for seed in range(30):
        levels = ["strong" if seat == seed % 3 else "easy" for seat in range(3)]
        wins += Match(HERALD, 3, bytes([seed])).play_out(levels).winners == (seed % 3,)
    assert wins >= 15
