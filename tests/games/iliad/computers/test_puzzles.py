from functools import cache

import pytest
from msgspec import json

from games.core.chance import Chance
from games.core.seats import with_names
from games.iliad.actions import Attack, Attacker, Deploy, Pass, Target
from games.iliad.computers.puzzles import Position, Search, pose, refutation, task
from games.iliad.data import Card
from games.iliad.game import ILIAD
from tests.games.iliad.kit import NAMES, gorgon, piece, thanatos
from tests.marks import cases
from tests.puzzles import YEAR, legal_moves, shipped

DICE = Chance(b"puzzles")
SIEGE = {"ajax": "4-3 4", "hector": "4-3-2 harrow", "nestor": "4-2-1 4-1 harrow"}
HAND = "3 3 elephant elephant harrow"


def made(state, action):
    state = ILIAD.load(json.encode(state))
    ILIAD.play(state, state.turn, action, DICE)
    return state


def seen(state):
    return ILIAD.view(state, state.turn)


def after_the_rivals_pass(hand, **armies):
    siege = thanatos(hands={"ajax": hand}, **armies)
    siege.state.turn = 1
    return seen(made(made(siege.state, Pass()), Pass()))


def told(view, action):
    return with_names(refutation(view, action), NAMES)


def test_a_wrong_move_is_told_the_best_that_is_left():
    view = after_the_rivals_pass("4 3 1", hector="4-2 4 3", nestor="2")
    assert "Hector has 22." in with_names(task(view), NAMES)
    assert told(view, Deploy(Card.HOPLITES_4)) == ""
    assert told(view, Deploy(Card.HOPLITES_3)) == (
        "After “Deploy Hoplites 3”, your best finish is 14 Army Points against Hector’s 22."
    )
    assert told(view, Pass()) == "Passing ends the siege with 1 Army Point against Hector’s 22."


def test_a_refutation_tells_apart_the_places_of_one_card():
    view = after_the_rivals_pass("3", ajax="4", hector="4 4")
    assert told(view, Deploy(Card.HOPLITES_3)).startswith("After “Hoplites 3 → New phalanx”")
    assert told(view, Deploy(Card.HOPLITES_3, piece("4"))) == ""


def test_a_tie_is_no_win_and_ones_own_horse_counts():
    view = after_the_rivals_pass("archers", ajax="horse(4) archers", hector="3", nestor="2")
    assert told(view, Pass()).endswith("against Hector’s 6, and their higher Hero wins the tie.")
    assert told(view, Deploy(Card.ARCHERS)) == ""
    assert told(view, Attack(Attacker(Card.ARCHERS), Target(1, piece("3")))) == ""


def test_a_siege_is_posed_only_under_thanatos_and_with_nothing_in_a_rivals_horse():
    def posed(kind, **armies):
        return pose(kind(hands={"ajax": HAND}, **SIEGE | armies).view("ajax"), DICE)

    state = posed(thanatos)
    assert [(each.passed, each.hero) for each in state.players] == [
        (False, None),
        (True, 3),
        (True, 2),
    ]
    assert posed(thanatos, hector="4-3-2 harrow horse")
    assert posed(thanatos, hector="4-3-2 harrow horse(1)") is None
    assert posed(gorgon) is None


@pytest.mark.parametrize("days", cases([range(20)], [range(20, YEAR)]))
def test_the_rules_give_the_game_to_the_solution_of_each_puzzle(days):
    """Nobody else has a move, so a win that is played out is a proof."""
    for state in shipped(ILIAD, days):
        solver, search = state.turn, Search(seen(state))
        assert made(state, Pass()).winners not in [(), (solver,)]
        while not state.winners:
            assert state.turn == solver
            position = Position.of(seen(state))
            best = (m for m in position.moves() if search.best(position.after(m)).lead > 0)
            state = made(state, next(best, Pass()))
        assert state.winners == (solver,)


@pytest.mark.parametrize("days", cases([range(2)], [range(2, 24)]))
def test_a_move_is_refuted_exactly_if_the_rules_then_allow_no_win(days):
    @cache
    def can_win(saved, solver):
        state = ILIAD.load(saved)
        if state.winners:
            return state.winners == (solver,)
        moves = legal_moves(ILIAD, seen(state))
        return any(can_win(json.encode(made(state, move)), solver) for move in moves)

    for state in shipped(ILIAD, days):
        solver = state.turn
        while not state.winners:
            view = seen(state)
            moves = legal_moves(ILIAD, view)
            winning = [move for move in moves if can_win(json.encode(made(state, move)), solver)]
            assert [move for move in moves if not refutation(view, move)] == winning
            state = made(state, winning[-1])
