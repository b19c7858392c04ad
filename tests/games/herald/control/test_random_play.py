from collections import Counter
from typing import get_args

import pytest

from games.core.seats import REFEREE
from games.herald.control import actions
from games.herald.control.game import CONTROL
from games.herald.control.rules import grants
from tests.games.herald.control.kit import random_game
from tests.games.positions import copy, spread
from tests.games.walking import attempt

SEATS = (3, 5, 8)


@pytest.fixture(params=SEATS)
def played(request):
    moves, end = random_game(request.param)
    return [move for move, _ in moves], end


def test_random_play_makes_every_kind_of_move():
    made = {type(move.action) for seats in SEATS for move, _ in random_game(seats)[0]}
    assert made == set(get_args(actions.Action)) - set(get_args(actions.Load))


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


def test_cards_and_goals_are_conserved(played):
    for economy in (move.state.economy for move in played[0]):
        catalogue, factions = economy.catalogue, economy.factions
        piles = [
            (catalogue.goals, [economy.goal_deck, *(f.goals + f.completed for f in factions)]),
            (catalogue.favours, [economy.favour_deck, *(f.favours for f in factions)]),
            *((catalogue.cards, [f.deck, f.cards]) for f in factions),
        ]
        for printed, places in piles:
            in_play = {
                name: card.copies for name, card in printed.items() if card.act <= economy.act
            }
            assert Counter(name for place in places for name in place) == in_play


def test_a_saved_game_replays_to_the_same_end(played):
    moves, end = played
    state = moves[0].state
    for move in moves:
        state = attempt(CONTROL, state, move.seat, move.action, move.chance()).state
    assert state == end


def test_a_move_made_at_another_moment_is_made_whole_or_refused_without_a_trace(played):
    moves, _ = played
    for move, later in zip(moves, moves[7:], strict=False):
        tried = attempt(CONTROL, later.state, move.seat, move.action, move.chance())
        assert (tried.state == later.state) if tried.refusal else tried.events


def test_no_view_depends_on_a_rivals_secrets(played):
    for move in spread(played[0], 40):
        twin = copy(CONTROL, move.state)
        rival, twin.successes = twin.economy.factions[1], []
        rival.stores = dict.fromkeys(rival.stores, 77)
        rival.goals, rival.cards, rival.favours, rival.deck = [], [], [], []
        twin.deeds[1].successes += 1
        twin.plans = {number: plan for number, plan in twin.plans.items() if plan.seat != 1}
        for contest in twin.contests.values():
            if contest.tyche.get(1) is not None:
                contest.tyche[1] += 1
        for seat in (0, None):
            assert CONTROL.view(twin, seat) == CONTROL.view(move.state, seat)


@pytest.mark.parametrize("seats", SEATS)
def test_every_choice_has_a_short_value_of_its_own(seats):
    for step in (step for _, steps in random_game(seats)[0] for step in steps):
        values = [choice.value for choice in step.choices]
        assert len(set(values)) == len(values)
        assert max(map(len, values)) <= 50
