from contextlib import suppress

import pytest

from games.core.refusal import Refused
from games.core.seats import with_names
from games.phalanx.actions import Advance, Draw, LoseTurn, Move, Offer
from games.phalanx.computers.forced_wins import wins_in_two
from games.phalanx.computers.puzzles import refutation, task
from games.phalanx.data import CARDS
from games.phalanx.game import PHALANX
from games.phalanx.rules.manoeuvres import manoeuvres
from tests.games.phalanx.computers.brute_force import can_win, forced_wins, made
from tests.games.phalanx.kit import NAMES, battle, seen
from tests.marks import cases
from tests.puzzles import YEAR, legal_moves, shipped

CLOSER = Move("FF", "e5", "e7")


def told(state, action):
    return with_names(refutation(seen(state), action), NAMES)


def test_each_step_of_a_win_in_two_has_its_task_and_its_refutations():
    state = battle("e5", "a9 a8 a7 a6 a5", hand="FF")
    assert "holds: reach the temple at e9." in task(seen(state))
    assert told(state, Move("FF", "e5", "e3")) == (
        "After “e5 to e3 with FF”, no card in your hand or face up threatens to win next turn."
    )
    assert (told(state, CLOSER), told(state, Offer())) == ("", "Only a win solves the puzzle.")
    state = made(state, CLOSER)
    assert task(seen(state)).startswith("Your next turn must win")
    assert told(state, Draw()) == (
        "If you draw from the deck, no card that you can count on threatens to win next turn."
    )
    assert told(state, Draw("FF")) == ""
    state = made(made(state, Draw("FF")), LoseTurn())
    assert task(seen(state)).startswith("Now win")
    assert told(state, Move("FF", "e7", "e9")) == ""
    assert told(state, Move("FF", "e7", "c7")).endswith("does not win, and this is your last turn.")


def test_a_refutation_names_the_reply_that_stops_the_win_or_wins_first():
    assert told(battle("e5 i1", "d7 a9", hand="FF FF", face_up=["FF"]), CLOSER) == (
        "After “e5 to e7 with FF”, Xerxes moves d7 to e7 with F and captures. "
        "Then no card in your hand or face up wins."
    )
    assert told(battle("e5", "e2 a9", hand="FF FF"), CLOSER) == (
        "After “e5 to e7 with FF”, Xerxes moves e2 to e1 with F, which wins the game."
    )


def test_the_task_counts_the_captures_that_would_win():
    state = battle("e5", "a9 a8 a7", hand="F", beaten_at=1)
    assert "holds: capture 2 more units, or reach" in task(seen(state))


def wins_against_every_reply(state, play, draw):
    """Each move is made by the rules. The rival has every card, and the deck gives nothing."""
    solver, state = state.turn, made(state, play)
    hand = [*state.players[solver].hand, *([draw] if draw else [])]
    state = made(state, Draw(draw)) if state.drawing else state
    state.players[solver].hand, state.players[1 - solver].hand = hand, [*CARDS]
    known = []

    def wins(then, move):
        with suppress(Refused):
            return made(then, move).winners == (solver,)

    for reply in [LoseTurn(), *manoeuvres(state.field, 1 - solver, CARDS)]:
        then = made(state, reply)
        if then.ending:
            return False
        then = made(then, Draw()) if then.drawing else then
        if not any(wins(then, move) for move in known):
            found = [move for move in manoeuvres(then.field, solver, hand) if wins(then, move)]
            if not found:
                return False
            known += found
    return True


@pytest.mark.parametrize("days", cases([range(8)], [range(8, YEAR)]))
def test_the_rules_give_each_puzzles_solution_a_win_against_any_hand(days):
    for state in shipped(PHALANX, days):
        assert not can_win(state, state.turn, seen(state).hand)
        turn, *others = wins_in_two(seen(state))
        assert {other.play for other in others} <= {turn.play}
        assert wins_against_every_reply(state, *turn)


def test_that_proof_fails_for_a_threat_that_can_be_parried():
    assert not wins_against_every_reply(battle("e5 i1", "d7 a9", hand="FF FF"), CLOSER, None)


@pytest.mark.thorough
def test_a_move_or_a_draw_is_refuted_exactly_if_the_rules_then_allow_no_sure_win():
    for state in shipped(PHALANX, range(10)):
        view = seen(state)
        (play,) = (move for move in legal_moves(PHALANX, view) if not refutation(view, move))
        draws = [None]
        if not isinstance(play, Advance):
            view = seen(made(state, play))
            draws = [draw.card for draw in legal_moves(PHALANX, view) if not refutation(view, draw)]
        assert {(play, draw) for draw in draws} == forced_wins(state)
