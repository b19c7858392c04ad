from games.core.chance import Chance
from games.core.deals import Terms
from games.herald.game import HERALD
from tests.games.herald.kit import AJAX, HECTOR, PARIS, Race

EASY = HERALD.trading.hagglers["easy"]
STRONG = HERALD.trading.hagglers["strong"]


def weighed(race, give, get):
    return EASY.weigh(HERALD.trading, race.view(AJAX), HECTOR, Terms(give, get), Chance(b"weigh"))


def test_easy_asks_harvesters_for_what_its_goals_lack_twice_at_most():
    race = Race().give(AJAX, "Wine", "Gold", "Grain", "Olives", Talents=30)
    race.state.players[PARIS].homes = ["Wine", "Gold", "Grain"]
    offers = EASY.propose(HERALD.trading, race.view(AJAX), Chance(b"offers"))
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


def test_strong_offers_its_own_harvest_to_whoever_harvests_what_it_lacks():
    race = Race().give(AJAX, "Wine", "Grain", Gold=9, Talents=4).hunger(Wine=2, Grain=2)
    race.state.players[AJAX].homes, race.state.players[PARIS].homes = ["Gold"], ["Wine"]
    ((taker, terms),) = STRONG.propose(HERALD.trading, race.view(AJAX), Chance(b"offers"))
    assert (taker, set(terms.give), set(terms.get)) == (PARIS, {"Gold", "Talents"}, {"Wine"})


def test_strong_sells_its_surplus_but_not_what_its_goals_need():
    race = Race().give(AJAX, "Wine", Wine=3, Gold=3).hunger(Wine=2)
    race.seal(AJAX, "Wine", ready=True)

    def sells(good):
        terms = Terms({"Talents": 6}, {good: 3})
        return (
            STRONG.weigh(HERALD.trading, race.view(AJAX), HECTOR, terms, Chance(b"weigh"))
            is not None
        )

    assert (sells("Gold"), sells("Wine")) == (True, False)
