import pytest

from games.core.chance import Chance
from games.core.deals import Terms
from games.core.haggling import propose, weigh
from games.core.match import Match
from games.herald.game import HERALD
from tests.games.herald.kit import AJAX, HECTOR, PARIS, Race

pytestmark = pytest.mark.parametrize("level", ["easy", "strong"])


def weighed(level, race, give, get):
    view = race.view(AJAX)
    return weigh(HERALD.trading, level, view, HECTOR, Terms(give, get), Chance(b"weigh"))


def lowest_price(level, race, get, currency="Talents"):
    return next((n for n in range(300) if weighed(level, race, {currency: n}, get)), None)


def ready(*goals, round=1, **stores):
    """Ajax harvests Gold, and has sealed orders to deliver these goals."""
    race = Race(round).give(AJAX, *goals, **stores)
    race.state.players[AJAX].homes = ["Gold"]
    race.seal(AJAX, *goals, ready=True)
    return race


def test_it_sells_its_surplus_at_a_fair_price_but_not_for_nothing(level):
    race = ready(Gold=3)
    assert weighed(level, race, {"Talents": 12}, {"Gold": 3}) == {"Gold": 3}
    assert weighed(level, race, {"Talents": 3}, {"Gold": 3}) is None
    assert weighed(level, race, {}, {"Gold": 1}) is None


def test_no_price_buys_what_it_lacks_or_what_its_goals_need(level):
    race = ready("Wine", Wine=3).hunger(Wine=2)
    assert lowest_price(level, race, {"Horses": 1}) is None
    assert lowest_price(level, race, {"Wine": 3}) is None
    assert lowest_price(level, race, {"Wine goal": 1}) is None


@pytest.mark.parametrize(("goal", "round", "arete"), [("Grain", 1, 1), ("Festival", 5, 3)])
def test_a_goal_that_it_cannot_complete_costs_what_the_buyer_gains(level, goal, round, arete):
    race = ready(goal, round=round)
    assert lowest_price(level, race, {f"{goal} goal": 1}) >= 30 * arete
    assert lowest_price(level, race, {"goal": 1}) >= 30 * arete


def test_asked_for_any_goal_it_gives_the_one_that_it_cannot_complete(level):
    race = ready("Wine", "Grain", Wine=3)
    assert weighed(level, race, {"Talents": 40}, {"goal": 1}) == {"Grain goal": 1}


def test_a_divine_favour_costs_more_than_it_pays_out(level):
    assert lowest_price(level, ready(cards=["Hermes"]), {"Hermes": 1}) > 8


def test_it_charges_a_leader_more(level):
    race = ready(Gold=3)
    level_price = lowest_price(level, race, {"Gold": 3})
    race.factions[HECTOR].arete = 4
    assert lowest_price(level, race, {"Gold": 3}) == 2 * level_price


def test_buying_one_at_a_time_costs_more(level):
    race = ready(Gold=3)
    assert 3 * lowest_price(level, race, {"Gold": 1}) > lowest_price(level, race, {"Gold": 3})


def test_it_takes_two_for_one_in_goods_but_none_that_are_of_no_use(level):
    race = ready(Gold=3)
    assert lowest_price(level, race, {"Gold": 3}, "Slaves") == 6
    race.economy.outlawed = True
    assert weighed(level, race, {"Slaves": 9}, {"Gold": 3}) is None
    race.state.players[AJAX].homes.append("Wine")
    assert weighed(level, race, {"Wine": 9}, {"Gold": 3}) is None


def test_after_two_rounds_only_easy_takes_goods_that_no_goal_needs(level):
    paid = weighed(level, ready(round=3, Gold=3), {"Slaves": 6}, {"Gold": 3})
    assert (paid is not None) == (level == "easy")


def test_once_ready_it_swaps_evenly_for_what_it_lacks_and_delivers_it(level):
    race = ready("Wine", Gold=3).give(HECTOR, Wine=3)
    assert weighed(level, race, {"Grain": 3}, {"Gold": 3}) is None
    assert weighed(level, race, {"Wine": 3}, {"Gold": 3}) == {"Gold": 3}
    race.deal(HECTOR, AJAX, {"Wine": 3}, {"Gold": 3})
    assert race.resolve().arete[AJAX] == 1


def test_in_the_last_round_it_trades_only_for_what_it_needs(level):
    race = ready("Festival", round=6, Gold=9, Grain=20, Olives=20)
    assert lowest_price(level, race, {"Gold": 3}) is None
    assert lowest_price(level, race, {"Gold": 3}, "Horses") is None
    assert weighed(level, race, {"Wine": 9}, {"Gold": 3})


def test_it_pays_no_more_for_a_good_than_it_sells_it_for(level):
    seller, buyer = ready(Wine=20), ready("Wine", Talents=99)
    seller.state.players[AJAX].homes = ["Wine"]
    paid = [n for n in range(1, 99) if weighed(level, buyer, {"Wine": 3}, {"Talents": n})]
    assert 6 <= max(paid) <= lowest_price(level, seller, {"Wine": 3})


@pytest.mark.parametrize("junk", [{"Slaves goal": 1}, {"Horses goal": 1}, {"Gold": 1}])
def test_it_buys_no_junk(level, junk):
    race = ready(round=3, Talents=50, Gold=30, Slaves=9)
    race.economy.outlawed = True
    assert weighed(level, race, junk, {"Talents": 1}) is None


def test_it_offers_a_harvester_a_price_that_a_computer_takes(level):
    race = Race().give(AJAX, "Wine", "Grain", Gold=9).give(PARIS, Wine=3)
    race.state.players[AJAX].homes, race.state.players[PARIS].homes = ["Gold"], ["Wine"]
    ((taker, terms),) = propose(HERALD.trading, level, race.view(AJAX), Chance(b"offers"))
    assert (taker, set(terms.give), set(terms.get)) == (PARIS, {"Gold"}, {"Wine"})
    assert weigh(HERALD.trading, level, race.view(PARIS), AJAX, terms, Chance(b"weigh"))


@pytest.mark.thorough
def test_computers_deal_with_each_other_in_most_games(level):
    def deals_in(number):
        match, levels = Match(HERALD, 3, b"dealing %d" % number), [level] * 3
        while match.waiting:
            if any(match.haggle(levels, match.waiting[0])):
                return True
            match.play_next(levels)
        return False

    assert sum(map(deals_in, range(8))) > 4
