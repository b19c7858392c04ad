import pytest

from games.core.chance import Chance
from games.core.reviewing import examine
from games.core.seats import with_names
from games.phalanx.actions import Draw, LoseTurn, Move, Offer
from games.phalanx.computers.reviewing import REVIEWER
from tests.games.phalanx.kit import NAMES, STEP, battle, play, seen


def reason(state, played, better, shown=()):
    state.players[1].shown = list(shown)
    judgement = REVIEWER.judge(seen(state), played, better, Chance(b"key"))
    return judgement and with_names(judgement.reason, NAMES)


def test_a_missed_win_is_found_and_worded_and_the_win_itself_is_no_mistake():
    assert examine(REVIEWER, seen(battle("a1 e7", "i1")), STEP, b"key") is None, "it still wins"
    view = seen(battle("a1 e7", "f7"))
    mistake = examine(REVIEWER, view, STEP, b"key")
    words = REVIEWER.describe(view, mistake.better)
    assert words == "Move: play FF, from e7 to e9. Wins the game."
    assert mistake.judgement.reason == "The better move wins the game at once."
    assert examine(REVIEWER, view, mistake.better, b"key") is None


@pytest.mark.parametrize("played", [STEP, Offer(), LoseTurn()])
def test_nothing_is_found_in_a_quiet_position(played):
    assert examine(REVIEWER, seen(battle("a1 b1", "h9 i9")), played, b"key") is None


def test_a_missed_win_in_two_names_its_draw_whether_the_play_or_the_draw_was_wrong():
    state = battle("a1 d7", "i1", hand="F Obstacle Obstacle Obstacle Obstacle", face_up=["FR"] * 5)
    closer = Move("F", "d7", "d8")
    expected = (
        "After the better move, with FR drawn, you win next turn, whatever Xerxes plays. "
        "You threaten FR from d8 to e9."
    )
    assert reason(state, STEP, closer) == expected
    play(state, closer)
    assert examine(REVIEWER, seen(state), Draw(), b"key").better == Draw("FR")
    assert reason(state, Draw(), Draw("FR")) == expected
    assert examine(REVIEWER, seen(state), Draw("FR"), b"key") is None


def test_leaving_the_city_state_open_says_whether_the_card_was_known():
    state, capture = battle("a1 d3", "e3 i9"), Move("F", "d3", "e3")
    lets = "Your move lets Xerxes win by FF from e3 to e1"
    assert f"{lets} (you saw them take that card)." in reason(state, STEP, capture, ["FF"])
    assert f"{lets} (if they hold that card)." in reason(state, STEP, capture)


def test_allowing_a_win_in_two():
    state = battle("a1 e6", "e5 i9", hand="F FRF FRF FLF FLF")
    told = reason(state, STEP, Move("F", "e6", "e5"), ["FF", "FFF"])
    assert told.startswith("Your move lets Xerxes answer by ")
    assert "No card that you kept could then stop them from winning." in told


def test_a_missed_capture():
    told = reason(battle("a1 a6", "a8 i9"), STEP, Move("FF", "a6", "a8"))
    assert told.startswith("The better move captures on a8, and Xerxes has no way to capture back.")


def test_a_unit_put_where_it_can_be_taken_for_nothing():
    told = reason(battle("a1 i4", "i7 h9"), Move("F", "i4", "i5"), STEP, ["FF"])
    assert told == (
        "Your move lets Xerxes capture on i5 by FF from i7 (you saw them take that card), and no "
        "card that you kept can capture back. The better move avoids that."
    )


def test_an_even_trade_is_not_called_a_lost_unit():
    state = battle("a1 i4", "i5 i7 h9")
    assert reason(state, Move("F", "i4", "i5"), STEP, ["FF"]) is None
