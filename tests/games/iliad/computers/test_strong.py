from games.core.chance import Chance
from games.iliad.actions import Deploy, Pass, Take
from games.iliad.data import Card
from games.iliad.game import ILIAD
from tests.games.iliad.kit import gorgon, piece, thanatos, victories


def choice(siege):
    return ILIAD.think("strong", siege.view("ajax"), Chance(b"strong"))


def last_to_act(**position):
    siege = thanatos(**position)
    siege.state.turn = 1
    siege.passes("hector", "nestor")
    return siege


def test_strong_wins_with_the_cheapest_card_that_will_do():
    siege = last_to_act(ajax="3", hector="4", hands={"ajax": "2 1"})
    assert choice(siege) == Deploy(Card.HOPLITES_1, piece("3"))


def test_strong_keeps_its_cards_when_the_siege_is_won_or_lost():
    assert choice(last_to_act(ajax="4-3", hector="4", hands={"ajax": "2 1"})) == Pass()
    assert choice(gorgon(hector="4-3-2", hands={"ajax": "4 1"})) == Pass()


def test_strong_shoots_when_that_wins_the_siege():
    siege = last_to_act(ajax="4-2 archers", hector="4-3")
    assert choice(siege).target.piece == piece("4-3")


def test_strong_takes_the_card_that_wins_the_game():
    won = {"ajax": "helen city1 trireme1", "hector": "city3 city2 trireme2"}
    siege = thanatos(seats=4, offer="city3 trireme2", won=won)
    siege.all_pass()
    assert choice(siege) == Take(*victories("trireme2"))
