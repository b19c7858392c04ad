"""South plans while North is to play. North holds F, FF, FFF, FL and an Obstacle card."""

import pytest

from games.core.refusal import Refused
from games.phalanx.actions import Advance, Draw, Move, Offer
from games.phalanx.game import PHALANX
from tests.games.phalanx.kit import NAMES, REPLY, STEP, battle, squares
from tests.games.planning import Planner

WAIT = REPLY, Draw()
CAPTURE = Move("FF", "e7", "e5")
TAKE_BACK = Move("F", "e4", "e5")


def planner(south="a1", north="i9", **details):
    return Planner(PHALANX, battle(south, north, turn=1, **details), 0, NAMES)


def stepping(south="a1", north="i9", draw="deck", **details):
    return planner(south, north, **details).add("move", card="F", unit="a1", to="a2", draw=draw)


def replying(north="i9 e7"):
    south = planner("a1 e4 e5", north, hand="F F FF")
    south.add("reply", **{"square": "e5", "with": "e4-F", "draw": "deck"})
    return south.add("move", card="F", unit="a1", to="a2", draw="deck")


def test_a_planned_turn_includes_its_draw_and_a_face_up_card_can_be_used_next():
    south = stepping(draw="FFR").add("move", card="FFR", unit="a2", to="b4", draw="deck")
    assert south.words == ["a1 to a2 with F, draw FFR", "a2 to b4 with FFR, draw from the deck"]
    south.play(*WAIT)
    assert (south.made, south.view.waiting) == ([STEP, Draw("FFR")], (1,))
    south.play(Move("FF", "i8", "g8"), Draw())
    assert (south.view.field.armies[0], south.plan, south.stopped) == (squares("b4"), (), None)


def test_a_card_from_the_deck_stays_unknown():
    south = stepping(hand="F FF", deck=["FFF"] * 9)
    assert south.foreseen.hand == ("FF",)
    assert south.offered("move") == ["FF"]


def test_so_does_the_card_that_fills_the_face_up_row():
    assert stepping(draw="FFR").foreseen.face_up == ("FFL", "FRF", "FLF", "FF")


def test_a_plan_holds_five_moves_and_an_advance_draws_nothing():
    south = planner("a1 b1 c1 d1")
    for _ in range(5):
        south.add("advance")
    assert south.plan[0].actions == (Advance(("a1", "b1", "c1", "d1")),)
    with pytest.raises(Refused, match="nothing more"):
        south.offered()


def test_nothing_follows_a_winning_move():
    south = planner("e8").add("move", card="F", unit="e8", to="e9")
    with pytest.raises(Refused, match="nothing more"):
        south.offered()
    south.play(*WAIT)
    assert (south.view.winners, south.made) == ((0,), [Move("F", "e8", "e9")])


def test_nor_one_that_was_planned_to_win_and_whose_target_has_left():
    south = planner("a1 b1 e4", "e7 a9", obstacles="f6", beaten_at=1)
    south.add("move", card="FFF", unit="e4", to="e7")
    south.state.players[1].hand[0] = "FFR"
    south.play(Move("FFR", "e7", "g6"))
    assert south.words == ["e4 to e7 with FFF"]
    with pytest.raises(Refused, match="nothing more"):
        south.offered()


def test_a_capture_with_no_reply_stops_it():
    south = stepping("a1 e5", "e7")
    south.play(CAPTURE, Draw())
    assert (south.stopped, south.made) == ("It holds no reply to the capture on e5.", [])


def test_a_reply_takes_back_and_the_plan_goes_on():
    south = replying()
    assert south.words[0] == "if they capture on e5, e4 to e5 with F, draw from the deck"
    south.play(CAPTURE, Draw())
    assert south.made == [TAKE_BACK, Draw()]
    south.play(*WAIT)
    assert (south.made[2:], south.stopped) == ([STEP, Draw()], None)


def test_a_reply_waits_for_its_capture():
    south = replying()
    south.play(*WAIT, CAPTURE, Draw())
    assert south.made == [STEP, Draw(), TAKE_BACK, Draw()]


def test_replies_alone_last_only_until_its_owner_is_called():
    south = replying()
    south.play(*WAIT, Move("FF", "i8", "i6"), Draw())
    assert (south.plan, south.stopped) == ((), "It has no more moves.")


def test_a_reply_is_offered_only_where_a_threatened_unit_could_be_avenged():
    assert planner("a1 e4 e5 h6", "e7 i8", hand="F").offered("reply") == ["e5"]


def test_no_reply_is_offered_to_a_capture_that_would_end_a_quick_game():
    assert "reply" not in planner("a1 e4 e5", "e7 i8 i9", beaten_at=2).offered()


@pytest.mark.parametrize(
    ("units", "enemies", "move", "threatened"),
    [
        ("a1 e4", "e8", Move("F", "e8", "e7"), "e4"),
        ("a1", "e5", Move("F", "e5", "e4"), "your city-state"),
        ("a1", "a6", Move("F", "a6", "a5"), "a2"),
        ("a1 e5", "e8 i5", Move("F", "i5", "h5"), "e5"),
    ],
    ids=["a unit", "the city-state", "a planned square", "a second attacker"],
)
def test_a_new_threat_stops_it(units, enemies, move, threatened):
    south = stepping(units, enemies)
    south.play(move, Draw())
    assert (south.stopped, south.made) == (f"There is a new threat to {threatened}.", [])


def test_a_threat_that_its_owner_saw_does_not():
    south = stepping("a1 e5", "e7 i9")
    south.play(*WAIT)
    assert south.made == [STEP, Draw()]


@pytest.mark.parametrize(
    ("card", "stopped"), [("FF", "There is a new threat to e5."), ("FLF", None)]
)
def test_taking_the_face_up_card_for_a_threat_stops_it(card, stopped):
    south = stepping("a1 e5", "e7 i9")
    south.play(REPLY, Draw(card))
    assert south.stopped == stopped


def test_a_move_that_has_turned_illegal_stops_it():
    south = stepping()
    south.state.field = south.state.field.after_obstacle(None, "a2")
    south.play(*WAIT)
    assert (south.stopped, south.made) == (
        "Next was: a1 to a2 with F, draw from the deck. An obstacle stands on a2.",
        [],
    )


def test_a_face_up_card_that_has_gone_stops_it_before_the_move():
    south = stepping(draw="FRF", deck=["F"] * 9)
    south.play(REPLY, Draw("FRF"))
    assert (south.stopped, south.made) == (
        "Next was: a1 to a2 with F, draw FRF. No FRF card is face up.",
        [],
    )


def test_it_never_declines_a_draw_even_one_offered_before_it_was_made():
    south = stepping(offer=1)
    south.play(*WAIT)
    assert (south.stopped, south.made) == ("Xerxes offers a draw.", [])
    south = stepping()
    south.play(Offer(), *WAIT)
    assert south.view.offer == 1


def test_it_ends_with_the_game_without_a_word():
    south = stepping("a1 e5", "e7 i8 i9", beaten_at=1)
    south.play(CAPTURE)
    assert (south.view.winners, south.plan, south.stopped) == ((1,), (), None)
