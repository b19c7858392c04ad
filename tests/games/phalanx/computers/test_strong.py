from dataclasses import replace
from functools import partial

import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.phalanx.actions import Accept, Discard, Draw, Move, Obstruct
from games.phalanx.computers import weighing
from games.phalanx.computers.forced_wins import wins_in_two
from games.phalanx.computers.search import Search
from games.phalanx.computers.strong import strong
from games.phalanx.game import PHALANX
from games.phalanx.state import Player
from tests.games.phalanx.computers import brute_force
from tests.games.phalanx.computers.positions import WINS_IN_TWO, scattered
from tests.games.phalanx.kit import battle, seen

BUDGET = 5000


def choice(state, budget=BUDGET):
    return strong(seen(state), Chance(b"strong"), budget)


def turn(state, budget=BUDGET):
    """Its play, and the face-up card that it then draws."""
    play = choice(state, budget)
    played = brute_force.made(state, play)
    return play, choice(played, budget).card if played.drawing else None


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


@pytest.mark.parametrize("state", WINS_IN_TWO.values(), ids=WINS_IN_TWO)
def test_strong_wins_in_two_even_with_no_budget(state):
    assert brute_force.wins_after(state, *turn(state, budget=0))


@pytest.mark.thorough
def test_strong_misses_no_win_in_two_in_scattered_positions():
    found = 0
    for state in map(scattered, range(120)):
        if not brute_force.can_win(state, 0, state.players[0].hand):
            wins = brute_force.forced_wins(state)
            assert set(wins_in_two(seen(state))) == wins
            assert not wins or turn(state, budget=0) in wins
            found += bool(wins)
    assert found >= 15


def test_strong_attacks_two_units_with_a_card_that_it_then_draws():
    hand = ["FFF", "Obstacle", "Obstacle", "Obstacle", "Obstacle"]
    players = [Player(hand), Player(["F"] * 5, shown=["F"] * 5)]
    state = battle("e3 d1 f1", "c6 g6 d9 f9", players=players, face_up=["FF", "Obstacle"])
    assert turn(state) == (Move("FFF", "e3", "e6"), "FF")


def test_strong_stops_a_win_in_two_that_a_face_up_card_would_complete():
    """North would march from e6 to e3 and draw FF. The capture on a6 is the bait."""

    def position(face_up):
        players = [Player(["F", "Obstacle"]), Player(["FFF"], shown=["FFF"])]
        return battle("a5 i9", "a6 e6 i1", players=players, face_up=face_up)

    assert choice(position(["FR", "FR"])) == Move("F", "a5", "a6")
    assert choice(position(["FF", "FF"])) in [Obstruct(site) for site in ("e3", "e4", "e5")]


def test_strongs_work_is_bounded_in_a_melee(monkeypatch):
    """A round that cannot pay for one guess starts again less deep, so it may overspend."""
    searches = []

    def recorded(*arguments, **options):
        searches.append(Search(*arguments, **options))
        return searches[-1]

    monkeypatch.setattr(weighing, "Search", recorded)
    turn(battle("b4 c5 d4 e5 f4 g5 h4 d2 f2", "b6 c7 d6 e7 f6 g7 h6 d8 f8"))
    assert BUDGET / 2 < sum(search.work for search in searches) < 3 * BUDGET


@pytest.mark.thorough
def test_strong_beats_easy():
    computers = {**PHALANX.computers, "strong": partial(strong, budget=BUDGET)}
    game, wins = replace(PHALANX, computers=computers), 0
    for seed in range(6):
        levels = ["easy", "strong"] if seed % 2 else ["strong", "easy"]
        wins += Match(game, 2, bytes([seed])).play_out(levels).winners == (seed % 2,)
    assert wins >= 5
