"""What every game promises. A game joins by adding a subject.py to its tests."""

import re
from itertools import filterfalse

import pytest
from msgspec import json

from games.core.ask import VERB, AtRandom
from games.core.chance import Chance
from games.core.deals import Exchange
from games.core.events import lines_of
from games.core.refusal import Refused
from games.core.seats import with_names
from games.core.steps import Step, walk, walk_typed
from games.registry import EVERY
from tests.games import auction
from tests.games.leaks import check_no_leaks
from tests.games.positions import NAMES, copy, key, setups, spread
from tests.games.walking import asking, attempt, wander
from tests.marks import first_of_each
from tests.playthroughs.recording import recorded_setups

pytestmark = pytest.mark.slow

SETUPS = [[recorded_setups(game)[0], *setups(game)] for game in EVERY.values()]
DEALING = {key: game for key, game in EVERY.items() if game.trading}


@pytest.fixture(params=first_of_each([*SETUPS, setups(auction.AUCTION, auction.SUBJECT)]))
def setup(request):
    return request.param


@pytest.fixture
def game(setup):
    return setup.game


@pytest.fixture
def chance(setup):
    return Chance(key(setup), "test")


def some_steps(setup, chance, positions):
    """(move, view, step) on a random way through the questions of some moves."""
    for move in spread(setup.asked, setup.sample(positions)):
        view = setup.game.view(move.state, move.seat)
        steps, _ = wander(setup.game, view, chance)
        yield from ((move, view, step) for step in steps)


def test_games_end_exactly_when_nobody_is_waited_for(setup, game):
    for playthrough in setup.playthroughs:
        assert not game.waiting(playthrough.end)
        assert set(game.result(playthrough.end).winners) <= set(range(setup.seats))
    for move in setup.moves:
        assert game.waiting(move.state)
        assert game.result(move.state) is None


def test_nothing_appears_or_vanishes(setup):
    for playthrough in setup.playthroughs:
        for state in playthrough.states:
            setup.subject.check_conserved(state)


@pytest.mark.parametrize("game", DEALING.values(), ids=DEALING)
def test_the_recorded_games_include_deals(game):
    """So that these promises are held against deals, whatever the computers make of them."""
    assert any(isinstance(move.action, Exchange) for move in recorded_setups(game)[0].moves)


def test_every_view_says_whose_it_is_and_who_is_waited_for(setup, game):
    for playthrough in setup.playthroughs:
        for state in spread(playthrough.states, 20):
            for seat in setup.onlookers:
                view = game.view(state, seat)
                assert (view.seat, view.waiting) == (seat, game.waiting(state))
                assert game.headline(view)
            assert not game.hand(game.view(state, None))


def test_a_hand_does_not_say_you_since_a_replay_shows_it_to_anyone(setup, game):
    for state in spread(setup.playthroughs[0].states, 20):
        for seat in range(setup.seats):
            assert not re.search(r"\b[Yy]our?\b", game.hand(game.view(state, seat)))


def test_events_speak_of_and_to_seats_at_the_table(setup):
    for line in (line for move in setup.moves for line in move.lines):
        assert line.text
        assert "{@" not in with_names(line.text, NAMES[: setup.seats])
        assert line.audience is None or set(line.audience) <= set(setup.movers)


def test_every_offered_choice_leads_to_an_accepted_move(setup, game, chance):
    for move, view, step in some_steps(setup, chance, 12 if game.referee else 36):
        for choice in step.choices:
            _, action = wander(game, view, chance, (*step.picks, choice.value))
            assert attempt(game, move.state, move.seat, action, chance).refusal is None


def test_every_move_starts_with_its_verb(setup, game):
    for move in spread(setup.asked, 50):
        first = walk(game, game.view(move.state, move.seat))
        assert isinstance(first, Step), "a move must not make itself"
        assert first.name == VERB or first.chosen(VERB)


def test_choices_are_distinct_and_fit_discord(setup, game, chance):
    names = game.teams or NAMES
    for _, _, step in some_steps(setup, chance, 250):
        assert step.prompt
        assert len({choice.value for choice in step.choices}) == len(step.choices)
        for choice in step.choices:
            assert 0 < len(choice.value) <= 50
            assert 0 < len(with_names(choice.label, names)) <= 80
            assert len(with_names(choice.preview, names)) <= 100


def test_typing_a_value_or_label_picks_that_choice(setup, game, chance):
    class Typist(AtRandom):
        def answer(self, question):
            one_question = asking(game, lambda _view, ask: ask.answer(question))
            for option in filterfalse(question.why_not, question.options):
                choice = question.describe(option)
                for text in (choice.value, with_names(choice.label, NAMES)):
                    assert walk_typed(one_question, view, {question.name: text}, NAMES) == option
            return super().answer(question)

    for move in spread(setup.asked, setup.sample(60)):
        view = game.view(move.state, move.seat)
        game.compose(view, Typist(chance))


def test_the_default_move_is_legal(setup, game, chance):
    for move in setup.moves:
        for seat in game.waiting(move.state):
            try:
                action = game.default(game.view(move.state, seat))
            except Refused:
                assert game.referee, "only a table with no clocks can do without one"
                continue
            assert attempt(game, move.state, seat, action, chance).refusal is None


def test_a_stray_action_is_refused_with_a_reason_or_does_no_harm(setup, game, chance):
    refused_in_turn = 0
    for move in setup.moves:
        for seat in (move.seat, chance.choice(setup.movers)):
            tried = attempt(game, move.state, seat, chance.choice(setup.moves).action, chance)
            in_turn = seat in game.waiting(move.state)
            if tried.refusal is None:
                assert in_turn or game.out_of_turn
                setup.subject.check_conserved(tried.state)
            else:
                assert tried.refusal
                assert tried.state == move.state
                refused_in_turn += in_turn
    assert refused_in_turn


def test_a_finished_game_takes_no_more_moves(setup, game, chance):
    for playthrough in setup.playthroughs:
        last = playthrough.moves[-1]
        assert attempt(game, playthrough.end, last.seat, last.action, chance).refusal


def test_the_log_replays_and_every_state_and_action_survives_saving(setup, game):
    for playthrough in setup.playthroughs:
        state, _ = game.begin(setup.seats, setup.options, Chance(playthrough.key, 0))
        for move in playthrough.moves:
            assert state == move.state
            action = game.load_action(json.encode(move.action))
            assert action == move.action
            resumed = attempt(game, state, move.seat, action, move.chance())
            game.play(state, move.seat, move.action, move.chance())
            assert resumed.state == state
            assert lines_of(resumed.events) == move.lines
        assert state == playthrough.end


def test_a_view_stays_as_it_was_when_the_game_moves_on(setup, game):
    for move in setup.moves:
        state = copy(game, move.state)
        views = [game.view(state, seat) for seat in setup.onlookers]
        before = json.encode(views)
        game.play(state, move.seat, move.action, move.chance())
        assert json.encode(views) == before


def test_no_leaks(setup):
    check_no_leaks(setup)


@pytest.mark.parametrize("rulebook", [game.rulebook for game in EVERY.values()], ids=list(EVERY))
def test_the_guide_is_a_few_short_pages_and_rules_have_their_own_titles(rulebook):
    assert 1 <= len(rulebook.guide) <= 5
    for page in rulebook.guide:
        assert sum(len(rule.title + rule.source + rule.text) for rule in page.rules) <= 1300
    titles = [rule.title for rule in rulebook.rules()]
    assert len(set(titles)) == len(titles)
