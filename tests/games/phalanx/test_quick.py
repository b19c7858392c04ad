import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.phalanx.actions import Advance, Move
from games.phalanx.game import PHALANX
from tests.games.phalanx.kit import battle, play, previews, seen, tapped

SOUTH = "a1 b1 c1 g1 h1 i1 a2 i2"
NORTH = "a9 b9 c9 g9 h9 i9 a8 i8"
CAPTURE = Move("FF", "e4", "e6")


def quick(south, north, **details):
    """Each side has eight units in its corners, besides these."""
    return battle(f"{SOUTH} {south}", f"{NORTH} {north}", beaten_at=8, **details)


@pytest.mark.parametrize(
    ("length", "left", "prey"), [("quick", 8, "4 of their units"), ("full", 0, "their whole army")]
)
def test_the_length_sets_the_goal(length, left, prey):
    match = Match(PHALANX, 2, b"quick", {"length": length})
    assert match.state.beaten_at == left
    assert f"capture {prey}" in PHALANX.goal(match.view(0))


def test_the_fourth_capture_wins():
    state = quick("e4", "e6")
    play(state, CAPTURE)
    assert PHALANX.result(state).winners == (0,)
    assert "reaches 4 captures" in PHALANX.result(state).summary


def test_the_third_capture_does_not():
    state = quick("e4", "e6 h6")
    play(state, CAPTURE)
    assert not state.ending


def test_the_fourth_capture_does_not_win_a_full_game():
    state = battle("e4", f"{NORTH} e6")
    play(state, CAPTURE)
    assert not state.ending


def test_an_advance_may_go_past_the_fourth_capture():
    state = battle("c4 d4 e4 f4", "a9 b9 c9 g9 h9 i9 a8 c5 f5", beaten_at=8)
    play(state, Advance(("c4", "d4", "e4", "f4")))
    assert (len(state.field.armies[1]), state.winners) == (7, (0,))


def test_the_city_state_still_wins():
    state = quick("e7", "a5 h5")
    play(state, Move("FF", "e7", "e9"))
    assert state.ending == "city-state"


def test_previews_know_the_fourth_capture():
    state = quick("e4", "e6")
    assert previews(tapped(state, "move"))["FF"] == "Can win the game"
    assert previews(tapped(state, "move", "FF", "e4"))["e6"] == "Wins the game"


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_computers_make_the_fourth_capture(level):
    assert PHALANX.think(level, seen(quick("e4", "e6")), Chance(b"quick")) == CAPTURE


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_computers_do_not_trade_into_the_fourth_loss(level):
    state = quick("e4", "e6 e7 d6 f6", hand="FF FF FF FF FF")
    state.players[1].shown = ["F"]
    assert PHALANX.think(level, seen(state), Chance(b"quick")) != CAPTURE
