import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.phalanx.actions import Accept, Discard, Draw, Move, Obstruct
from games.phalanx.computers.strong import strong
from games.phalanx.game import PHALANX
from games.phalanx.state import Player
from tests.games.phalanx.kit import battle, seen


def choice(state):
    return strong(seen(state), Chance(b"strong"))


def test_strong_takes_the_city_state_before_a_unit_or_a_draw():
    assert choice(battle("e7 a1", "a2 i8 i9", offer=1)) == Move("FF", "e7", "e9")


def test_strong_takes_the_loose_unit_rather_than_the_guarded_one():
    players = [Player(["FFF"]), Player(["F"], shown=["F"])]
    assert choice(battle("b2 h2", "b5 b6 h5", players=players)) == Move("FFF", "h2", "h5")


def test_strong_saves_its_city_state_before_it_captures():
    players = [Player(["F", "Obstacle"]), Player(["FFF"], shown=["FFF"])]
    assert choice(battle("a5 a1", "a6 e4", players=players)) == Obstruct("e3")


def test_strong_draws_the_card_that_wins():
    assert choice(battle("d7", hand="F", drawing=True)) in (Draw("FFR"), Draw("FRF"))


def test_strong_discards_when_stuck():
    assert choice(battle("a1", "a2 b1", hand="FF FFF")) == Discard("FF")


def test_strong_accepts_a_draw_only_when_behind():
    assert choice(battle("a1", "g9 h9 i9", offer=1)) == Accept()
    assert choice(battle("a1", "i9", offer=1)) != Accept()


@pytest.mark.thorough
def test_strong_beats_easy():
    wins = 0
    for seed in range(6):
        levels = ["easy", "strong"] if seed % 2 else ["strong", "easy"]
        wins += Match(PHALANX, 2, bytes([seed])).play_out(levels).winners == (seed % 2,)
    assert wins >= 4
