import pytest

from games.herald.events import PricedOut
from games.herald.pieces import Delivery
from tests.games.herald.kit import AJAX, CONTROL, HECTOR, PARIS, Race, deliverers


@pytest.mark.parametrize(
    ("errands", "order"), [([], [0, 1, 2, 2, 1, 0]), ([CONTROL], [1, 0, 2, 1, 2, 0])]
)
def test_waves_snake_and_trade_control_leads_each(errands, order):
    race = Race()
    for seat in range(3):
        race.give(seat, "Wine", "Gold", Wine=9, Gold=9)
    race.seal(HECTOR, "Wine", "Gold", errands=errands)
    assert deliverers(race.resolve()) == order


def test_a_skipped_delivery_costs_neither_goods_nor_the_place_in_the_wave():
    race = Race().hunger(Gold=2).give(AJAX, "Gold", "Grain", "Wine", Gold=5, Wine=1)
    race.give(HECTOR, "Wine", Wine=2).seal(AJAX, Delivery("Gold", limit=1), "Grain", "Wine")
    assert deliverers(race.resolve()) == [AJAX, HECTOR]
    assert race.stores(AJAX) == {"Gold": 5, "Talents": 1}


def test_a_goal_scores_its_own_act():
    race = Race(5).give(AJAX, "Festival", Wine=1, Grain=1, Olives=1)
    race.give(HECTOR, "Fleet", Timber=1, Bronze=1).give(PARIS, "Gold", Gold=1)
    assert race.resolve().arete == (3, 2, 1)


def test_pricing_rivals_out_scores_once_a_round():
    race = Race().give(AJAX, Wine=1).give(HECTOR, "Wine", Wine=1).give(PARIS, "Wine", Wine=1)
    race.seal(AJAX, Delivery("Wine", feed=True))
    chronicle = race.resolve()
    assert (chronicle.priced_out, chronicle.arete) == ((PricedOut(0, 1, "Wine"),), (1, 0, 0))


def test_nobody_is_priced_out_by_themselves_or_of_what_they_could_never_pay():
    race = Race().give(AJAX, "Wine", "Wine", Wine=2).give(HECTOR, "Wine")
    assert race.resolve().priced_out == ()


@pytest.mark.parametrize(("works", "done"), [((0, 0), []), ((1, 1), [0, 1]), ((1, 2), [1])])
def test_wonders_needs_the_most_works_placed(works, done):
    race = Race(5)
    for seat, count in enumerate(works):
        race.give(seat, "Wonders").factions[seat].placed = ["Colossus"] * count
    assert deliverers(race.resolve()) == done
