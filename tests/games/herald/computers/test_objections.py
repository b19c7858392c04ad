from collections import Counter

import pytest

from games.core.chance import Chance
from games.core.deals import Terms
from games.core.haggling import explain, weigh
from games.core.match import Match
from games.herald.game import HERALD
from tests.games.herald.kit import AJAX, HECTOR, Race

TRADING = HERALD.trading
levels = pytest.mark.parametrize("level", ["easy", "strong"])


def market(round=1, **hectors):
    """Ajax, a computer, harvests Timber and has plenty."""
    race = Race(round).give(AJAX, Timber=30).give(HECTOR, **hectors)
    race.state.players[AJAX].homes = ["Timber"]
    return race


def objection(race, give, get, level="easy"):
    return explain(TRADING, level, race.view(HECTOR), AJAX, Terms(give, get))


def takes(race, terms, level="easy"):
    return weigh(TRADING, level, race.view(AJAX), HECTOR, terms, Chance(b"weigh")) is not None


@levels
@pytest.mark.parametrize("currency", ["Talents", "Wine"])
@pytest.mark.parametrize("lead", [0, 3])
def test_it_names_the_least_that_it_takes_in_the_currency_offered(level, currency, lead):
    race = market(Talents=40, Wine=20)
    race.factions[HECTOR].arete = lead
    said = objection(race, {currency: 1}, {"Timber": 3}, level)
    price = said.price.give[currency]
    assert takes(race, said.price, level)
    assert not takes(race, Terms({currency: price - 1}, {"Timber": 3}), level)
    assert f"{price} {currency}" in said.reason
    assert ("3 Arête ahead" in said.reason) == bool(lead)


def test_someone_short_of_talents_is_asked_for_goods():
    said = objection(market(Talents=2, Wine=9), {"Talents": 2}, {"Timber": 3})
    assert said.price == Terms({"Wine": 6}, {"Timber": 3})


def test_someone_short_of_everything_is_offered_less_or_nothing():
    said = objection(market(Talents=7), {"Talents": 7}, {"Timber": 3})
    assert said.price == Terms({"Talents": 6}, {"Timber": 2})
    said = objection(market(Talents=1), {"Talents": 1}, {"Timber": 3})
    assert (said.price, "9 Talents" in said.reason) == (None, True)


@levels
def test_it_takes_the_price_that_it_names_for_its_harvest_even_if_it_needs_that(level):
    race = market(Talents=20).give(AJAX, "Timber", Timber=3)
    assert takes(race, objection(race, {"Talents": 1}, {"Timber": 3}, level).price, level)


def test_asked_for_more_than_a_harvest_it_names_the_price_of_one():
    said = objection(market(Talents=40), {"Talents": 1}, {"Timber": 5})
    assert said.price == Terms({"Talents": 9}, {"Timber": 3})
    assert "at least 15 Talents, and I may not have that to spare" in said.reason


def test_once_it_has_dealt_it_names_no_price_for_goods_until_the_next_round():
    race = market(Talents=40)
    race.deal(HECTOR, AJAX, {"Talents": 1}, {})
    said = objection(race, {"Talents": 1}, {"Timber": 3})
    assert (said.price, "at least 9 Talents" in said.reason) == (None, True)
    race.resolve()
    assert objection(race, {"Talents": 1}, {"Timber": 3}).price


def test_a_fair_price_gets_the_same_words_whether_it_lacks_the_good_or_needs_it():
    lacks, needs = market(Talents=9), market(Talents=9).give(AJAX, "Wine", Wine=3)
    terms = Terms({"Talents": 9}, {"Wine": 3})
    assert not takes(lacks, terms)
    assert not takes(needs, terms)
    assert objection(lacks, terms.give, terms.get) == objection(needs, terms.give, terms.get)


@pytest.mark.parametrize(
    ("round", "give", "get", "words"),
    [
        (1, {"Talents": 9}, {"Timber": 3}, "The price is fair"),
        (1, {"Talents": 9}, {"Gold": 3}, "I do not harvest Gold"),
        (1, {"Talents": 20}, {"Heroes": 1}, "I have no Hero"),
        (1, {}, {"Talents": 5}, "only for something that I need"),
        (1, {"Wine": 2}, {"Talents": 20}, "I pay at most 6 Talents"),
        (1, {"Wine": 2}, {"Talents": 4}, "I do not need that enough"),
        (6, {"Talents": 40}, {"Timber": 3}, "In the last round"),
    ],
)
def test_where_no_price_would_help_it_says_why(round, give, get, words):
    said = objection(market(round, Talents=40, Wine=9), give, get)
    assert (said.price, words in said.reason) == (None, True)


@levels
def test_any_named_price_can_be_sent_and_is_never_raised(level):
    match, chance, named = Match(HERALD, 3, b"objections"), Chance(b"terms"), 0
    while match.waiting:
        view = match.view(HECTOR)
        held = list(Counter(TRADING.holdings(view)).elements())
        wares = [key for key, ware in TRADING.wares(view).items() if not ware.forbidden]
        for _ in range(20):
            give = dict(Counter(chance.shuffled(held)[: chance.below(6)]))
            get = {
                chance.choice(keys): chance.die() for keys in (wares, wares[:9])[chance.below(2) :]
            }
            said = explain(TRADING, level, view, AJAX, Terms(give, get))
            assert 1 <= said.reason.count(".") <= 2
            if said.price:
                named += 1
                assert said.price != Terms(give, get)
                TRADING.check_offer(view, AJAX, said.price)
                assert explain(TRADING, level, view, AJAX, said.price).price is None
        match.play_next([level] * 3)
    assert named > 50
