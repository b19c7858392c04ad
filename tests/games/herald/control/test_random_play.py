from collections import Counter
from typing import get_args

import pytest

from games.core.seats import REFEREE
from games.herald.control import actions
from games.herald.control.rules import grants
from tests.games.herald.control.kit import random_game

pytestmark = pytest.mark.slow

SEATS = (3, 5, 8)


@pytest.fixture(params=SEATS)
def played(request):
    moves, end = random_game(request.param)
    return [move for move, _ in moves], end


@pytest.mark.thorough
def test_random_play_makes_every_kind_of_move():
    made = {type(move.action) for seats in SEATS for move, _ in random_game(seats)[0]}
    assert made == set(get_args(actions.Action)) - {*get_args(actions.Load), actions.Reverse}


def test_the_ledger_adds_up_to_every_treasury(played):
    moves, end = played
    ledger = Counter()
    for posting in (p for move in moves for line in move.lines for p in line.postings):
        ledger[posting.seat, posting.item] += posting.amount
    for seat, faction in enumerate(end.economy.factions):
        for item in (*faction.stores, *grants.PUBLIC):
            assert ledger[seat, item] == grants.held(end.economy, faction, item) >= 0


def test_control_and_the_faction_itself_hear_every_posting(played):
    lines = [line for move in played[0] for line in move.lines]
    assert all(s.reaches(REFEREE) and s.reaches(p.seat) for s in lines for p in s.postings)
