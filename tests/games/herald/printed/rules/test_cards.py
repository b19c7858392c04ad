import pytest

from games.core.chance import Chance
from games.core.refusal import Refused
from games.herald.printed.rules import cards, rounds
from tests.games.herald.printed.kit import CARDS, table


def buy(economy, **payment):
    bought, _ = cards.buy_cards(economy, 0, payment, Chance(b"buy"))
    return bought.count


def test_the_price_table():
    assert [cards.price(n) for n in range(1, 11)] == [1, 3, 6, 10, 15, 20, 25, 30, 35, 40]
    assert [cards.cards_for(cards.price(n)) for n in range(11)] == list(range(11))


def test_fourteen_buys_four_cards_and_no_change_is_given():
    economy = table(Talents=15)
    assert buy(economy, Talents=14) == 4
    with pytest.raises(Refused, match="next card costs 5"):
        buy(economy, Talents=1)


def test_three_talents_and_six_gold_buy_five_cards():
    assert buy(table(Talents=3, Gold=6), Talents=3, Gold=6) == 5
    assert buy(table(Talents=3, Wine=6), Talents=3, Wine=6) == 3


def test_the_price_runs_on_through_a_round_and_starts_again_in_the_next():
    economy = table(Talents=10)
    assert (buy(economy, Talents=3), buy(economy, Talents=7)) == (2, 2)
    list(rounds.open_diplomacy(economy, Chance(b"next")))
    assert buy(economy, Talents=3) == 2


@pytest.mark.parametrize("payment", [{"Talents": 45}, {"Tyche": 1}, {"Wine": -1}, {"Tin": 1}])
def test_a_purchase_that_cannot_be_made_charges_nothing(payment):
    economy = table(Talents=45, Tyche=1)
    with pytest.raises(Refused):
        buy(economy, **payment)
    assert economy == table(Talents=45, Tyche=1)


def test_a_played_card_returns_to_an_empty_deck():
    economy = table(Talents=50)
    buy(economy, Talents=40)
    with pytest.raises(Refused, match="0 cards left"):
        buy(economy, Talents=5)
    cards.spend_card(economy, 0, CARDS["Plot"], 0)
    assert buy(economy, Talents=5) == 1
