import pytest

from games.core.chance import Chance
from games.core.deals import Terms
from games.core.match import Match
from games.core.seats import with_names
from games.herald.actions import Seal
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Errand, Site
from tests.games.herald.kit import AJAX, HECTOR, PARIS, Race
from tests.games.positions import NAMES

STRONG = HERALD.trading.hagglers["strong"]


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
    race = Race().give(AJAX, Talents=30, Timber=3)
    assert orders(race).errands == (
        Errand(Site.HARBOUR, "Bronze", 3),
        Errand(Site.WORKSHOP, "Colossus"),
    )


@pytest.mark.parametrize(("round", "fed"), [(5, False), (6, True)])
def test_strong_feeds_what_is_left_only_at_the_end(round, fed):
    race = Race(round).give(AJAX, Wine=4)
    race.factions[AJAX].cards_bought = 1
    assert (Delivery("Wine", feed=True) in orders(race).deliveries) == fed


def test_strong_offers_its_own_harvest_to_whoever_harvests_what_it_lacks():
    race = Race().give(AJAX, "Wine", "Grain", Gold=9, Talents=4).hunger(Wine=2, Grain=2)
    race.state.players[AJAX].homes, race.state.players[PARIS].homes = ["Gold"], ["Wine"]
    ((taker, terms),) = STRONG.propose(race.view(AJAX), Chance(b"offers"))
    assert (taker, set(terms.give), set(terms.get)) == (PARIS, {"Gold", "Talents"}, {"Wine"})


def test_strong_sells_its_surplus_but_not_what_its_goals_need():
    race = Race().give(AJAX, "Wine", Wine=3, Gold=3).hunger(Wine=2)
    race.seal(AJAX, "Wine", ready=True)

    def sells(good):
        terms = Terms({"Talents": 6}, {good: 3})
        return STRONG.weigh(race.view(AJAX), HECTOR, terms, Chance(b"weigh")) is not None

    assert (sells("Gold"), sells("Wine")) == (True, False)


def test_strong_beats_two_easy_players():
    wins = 0
    for seed in range(12):
        levels = ["strong" if seat == seed % 3 else "easy" for seat in range(3)]
        wins += Match(HERALD, 3, bytes([seed])).play_out(levels).winners == (seed % 3,)
    assert wins >= 8


@pytest.mark.parametrize("level", ["strong", "random"])
def test_the_coach_explains_every_move_of_a_game_briefly(level):
    match = Match(HERALD, 5, b"coach")
    while match.waiting:
        seat = match.waiting[0]
        move = match.think(level, seat)
        assert 20 <= len(with_names(HERALD.coach.explain(match.view(seat), move), NAMES)) <= 500
        match.play(seat, move)


@pytest.mark.parametrize(
    ("seats", "first", "last"), [(4, 3, 9), (5, 4, 12), (6, 4, 12), (8, 4, 14)]
)
def test_a_larger_table_harvests_more(seats, first, last):
    match = Match(HERALD, seats, b"harvest")
    view = match.view(AJAX)
    assert [view.mine.stores[good] for good in view.me.homes] == [first] * 3
    match.state.economy.act = 3
    assert (view.harvest, match.view(AJAX).harvest) == (first, last)
