from games.core.chance import Chance
from games.core.match import Match
from games.iliad.actions import Deploy, Pass, Take, Target
from games.iliad.data import Card
from games.iliad.game import ILIAD
from tests.games.iliad.kit import gorgon, piece, thanatos, victories


def choice(siege):
    return ILIAD.think("easy", siege.view("ajax"), Chance(b"easy"))


def test_easy_builds_a_phalanx_from_the_top():
    assert choice(thanatos(hands={"ajax": "4 3 1"})) == Deploy(Card.HOPLITES_4)
    building = thanatos(ajax="4", hector="4-3", hands={"ajax": "3 1"})
    assert choice(building) == Deploy(Card.HOPLITES_3, piece("4"))


def test_easy_shoots_the_front_of_the_leaders_phalanx():
    siege = thanatos(ajax="elephant(archers) 4-3", hector="4-3-2", nestor="4-1")
    assert choice(siege).target == Target(1, piece("4-3-2"), front=True)


def test_easy_saves_its_cards_when_far_ahead_or_beaten():
    assert choice(thanatos(ajax="4-3-2", hands={"ajax": "4 1"})) == Pass()
    assert choice(gorgon(hector="4-3-2", hands={"ajax": "4 1"})) == Pass()


def test_easy_counts_the_god_that_comes_with_a_card():
    siege = thanatos(seats=4, offer="city3 trireme2", won={"hector": "city3"})
    siege.all_pass()
    assert choice(siege) == Take(*victories("trireme2"))


def test_easy_beats_two_random_players():
    wins = 0
    for seed in range(30):
        seat = seed % 3
        levels = ["easy" if other == seat else "random" for other in range(3)]
        wins += Match(ILIAD, 3, bytes([seed])).play_out(levels).winners == (seat,)
    assert wins >= 25
