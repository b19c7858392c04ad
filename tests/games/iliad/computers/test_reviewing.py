from msgspec import structs

from games.core.chance import Chance
from games.core.reviewing import examine, worst
from games.iliad.actions import Deploy, Pass, Take
from games.iliad.computers.reviewing import REVIEWER
from games.iliad.data import Card
from tests.games.iliad.kit import piece, thanatos, victories

JOIN = Deploy(Card.HOPLITES_3, piece("4"))


def last_to_act(hand="3", army="4", **position):
    siege = thanatos(ajax=army, hector="3-2", nestor="3-1", hands={"ajax": hand}, **position)
    siege.state.turn = 1
    siege.passes("hector", "nestor")
    return siege.view("ajax")


def test_passing_when_one_card_wins_the_siege_is_a_mistake_and_playing_it_is_none():
    view = last_to_act()
    mistake = examine(REVIEWER, view, Pass(), b"key")
    assert REVIEWER.describe(view, mistake.better).startswith(
        "Deploy → Hoplites 3 → Behind your 4. Phalanx 4-3, worth 14"
    )
    assert mistake.judgement.reason == (
        "I played the siege out many times. "
        "After your move you never win the siege, and always come last (−2). "
        "After the better one you always win the siege, and never come last (−2)."
    )
    assert examine(REVIEWER, view, JOIN, b"key") is None


def test_a_missed_win_of_the_game_is_called_that():
    view = last_to_act(offer="helen", won={"ajax": "city3 city3"})
    reason = examine(REVIEWER, view, Pass(), b"key").judgement.reason
    assert "After the better one you always win the game in this siege" in reason


def test_passing_too_soon_in_siege_after_siege_is_one_mistake():
    views = [structs.replace(last_to_act(), siege=siege) for siege in (1, 2, 3)]
    mistakes = {view.siege: examine(REVIEWER, view, Pass(), b"key") for view in views}
    assert len(worst(mistakes)) == 1


def test_a_small_loss_is_no_mistake():
    view = last_to_act(hand="1 harrow", army="4-3-2")
    assert examine(REVIEWER, view, Deploy(Card.HARROW), b"key") is None


def test_a_move_that_only_the_quick_playouts_like_is_not_called_better(monkeypatch):
    view = last_to_act(hand="3 harrow")
    waits = Deploy(Card.HARROW)
    assert REVIEWER.judge(view, Pass(), waits, Chance(b"key"))
    monkeypatch.setattr("games.iliad.computers.reviewing.easy", lambda *_: Pass())
    assert REVIEWER.judge(view, Pass(), waits, Chance(b"key")) is None


def test_taking_the_worse_card_is_explained_by_the_score():
    siege = thanatos(seats=4, ajax="4-3", hector="3-1", offer="helen city1")
    siege.all_pass()
    (helen, city), view = victories("helen city1"), siege.view("ajax")
    mistake = examine(REVIEWER, view, Take(city), b"key")
    assert mistake.better == Take(helen)
    assert "about 2 points more" in mistake.judgement.reason
