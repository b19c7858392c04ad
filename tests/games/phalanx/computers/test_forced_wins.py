import pytest

from games.phalanx.actions import Advance, LoseTurn, Move, Obstruct
from games.phalanx.computers.forced_wins import Turn, refutation, wins_in_two
from games.phalanx.data import LONGEST_LULL
from games.phalanx.moves.planning import following
from tests.games.phalanx.computers import brute_force
from tests.games.phalanx.computers.positions import WINS_IN_TWO
from tests.games.phalanx.kit import battle, seen


@pytest.mark.parametrize("state", WINS_IN_TWO.values(), ids=WINS_IN_TWO)
def test_the_wins_in_two_are_those_that_brute_force_finds(state):
    assert set(wins_in_two(seen(state))) == brute_force.forced_wins(state) != set()


@pytest.mark.parametrize("state", WINS_IN_TWO.values(), ids=WINS_IN_TWO)
def test_a_refutation_is_legal_and_stops_the_win(state):
    for play, draw in brute_force.turns(state):
        played = following(seen(state), play)
        if not played.ending and (reply := refutation(played, draw)):
            assert not brute_force.wins_after(state, play, draw, reply)


def test_a_refutation_wins_if_it_can_and_waits_if_that_is_enough():
    def reply(north, turn, **details):
        view = seen(battle("e5", north, hand="F FF FFF", **details))
        return refutation(following(view, turn.play), turn.draw)

    threat = Turn(Move("FF", "e5", "e7"), "FF")
    assert reply("a9", threat) is None
    assert reply("e2", threat) == Move("F", "e2", "e1")
    assert reply("b7", threat) == Move("FFF", "b7", "e7")
    assert reply("b8 a1", threat) == Move("FFF", "b8", "e8")
    assert reply("a9", Turn(threat.play)) == LoseTurn()
    assert reply("a9", Turn(Move("F", "e5", "e6"))) == Obstruct("e7")
    assert reply("a9", threat, lull=LONGEST_LULL - 3) is None
    assert reply("a9", threat, lull=LONGEST_LULL - 2) == LoseTurn()
    drawn = seen(battle("e5", "a9", hand="F FF FFF", lull=LONGEST_LULL - 1))
    assert threat not in wins_in_two(drawn)


def test_a_play_that_wins_at_once_is_no_win_in_two():
    view, win = seen(battle("b8 c8 d8 e8", "a1")), Turn(Advance(("b8", "c8", "d8", "e8")))
    assert win not in wins_in_two(view)


def test_only_the_given_cards_can_refute():
    view, turn = seen(battle("e5", "b7", hand="FF FF")), Turn(Move("FF", "e5", "e7"))
    assert turn not in wins_in_two(view)
    assert turn in wins_in_two(view, ["F", "FF", "Obstacle"])
