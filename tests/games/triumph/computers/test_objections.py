import pytest

from games.core import haggling
from games.core.deals import Terms
from games.triumph.data import CROSS, CUTPURSE, JACKAL, OMEN, SPY
from tests.games.triumph.computers.kit import BRASS, SWAP, answer, betrayed, threatened
from tests.games.triumph.kit import AJAX, HECTOR, TRADING, TRUCE, Battle


def objection(battle, terms):
    assert answer(battle, terms) is None
    return haggling.explain(TRADING, "strong", battle.view(HECTOR), AJAX, terms)


def market():
    return threatened().holding(AJAX, JACKAL, CUTPURSE).holding(HECTOR, SPY, OMEN)


@pytest.mark.parametrize(
    ("terms", "reason", "price"),
    [
        (Terms({}, {"card": 1}), "more for a card", Terms(BRASS, {"card": 1})),
        (Terms(BRASS, {"card": 2}), "more for a card", Terms({"coins": 100}, {"card": 2})),
        (Terms(BRASS, {"card": 3}), "fewer cards", None),
        (Terms({}, {JACKAL: 1}), "do not say if I hold it", None),
        (Terms(BRASS, {CROSS: 1}), "may not hold", None),
        (Terms({}, TRUCE), "more for a truce", Terms(BRASS, TRUCE)),
        (Terms(TRUCE, {"coins": 150}), "save me less", Terms(TRUCE, BRASS)),
        (Terms(TRUCE, {"coins": 250}), "that many coins", Terms(TRUCE, BRASS)),
    ],
)
def test_it_says_why_and_names_its_price(terms, reason, price):
    said = objection(market(), terms)
    assert reason in said.reason
    assert said.price == price


@pytest.mark.parametrize("terms", [Terms(TRUCE, BRASS), Terms(BRASS, TRUCE), SWAP])
def test_it_reminds_a_traitor_of_the_breach_and_has_no_price(terms):
    said = objection(betrayed(), terms)
    assert said.reason.startswith("You broke a truce with me")
    assert said.price is None


@pytest.mark.parametrize(
    ("terms", "price"),
    [
        (Terms({SPY: 1}, {"card": 1}), Terms(BRASS, {"card": 1})),
        (Terms({SPY: 1}, BRASS), None),
    ],
)
def test_its_price_leaves_out_a_card_that_it_has_called_worthless(terms, price):
    battle = market()
    battle.printed.round = battle.printed.rounds
    said = objection(battle, terms)
    assert (said.reason.startswith("I pay nothing for cards"), said.price) == (True, price)


def test_strong_names_a_price_for_a_swap_that_easy_would_take():
    battle = Battle("Cyclops G6", "Cyclops G9", "Cyclops E7").with_coins(0, 50)
    assert objection(battle, SWAP).price == Terms(TRUCE | BRASS, TRUCE)


def test_it_names_no_price_that_the_maker_cannot_pay():
    battle = Battle("Guards A1", "Guards M7").holding(AJAX, JACKAL)
    assert objection(battle, Terms({}, {"card": 1})).price is None
