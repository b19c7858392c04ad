"""What every game's best computer player must do, and its coach if it has one."""

import pytest

from games.core.ask import VERB
from games.core.chance import Chance
from games.core.seats import with_names
from games.registry import GAMES, ONLINE
from tests.games.positions import NAMES, setups, spread
from tests.games.walking import attempt, wander

pytestmark = pytest.mark.slow

COACHED = {key: game for key, game in ONLINE.items() if game.coach}


def turns(game, count):
    moves = [m for m in setups(game)[0].moves if m.seat in game.waiting(m.state)]
    return [(move, game.view(move.state, move.seat)) for move in spread(moves, count)]


@pytest.mark.parametrize("game", ONLINE.values(), ids=ONLINE)
def test_the_best_computer_moves_legally_repeats_itself_and_a_coach_can_say_why(game):
    assert game.levels in (["strong", "easy", "random"], ["easy", "random"])
    for move, view in turns(game, 12):
        action = game.think(game.levels[0], view, Chance(b"seed"))
        assert action == game.think(game.levels[0], view, Chance(b"seed"))
        assert attempt(game, move.state, move.seat, action, move.chance()).refusal is None
        if game.coach:
            assert 20 <= len(with_names(game.coach.explain(view, action), NAMES)) <= 500


@pytest.mark.parametrize("key", ["iliad", "deu", "phalanx", "herald", "triumph"])
def test_the_five_games_have_strong_and_a_coach(key):
    assert (GAMES[key].levels[0], key in COACHED) == ("strong", True)


@pytest.mark.parametrize("game", COACHED.values(), ids=COACHED)
def test_every_verb_that_a_learner_meets_has_a_short_lesson(game):
    met = set()
    for move, view in turns(game, 300):
        met |= set(game.coach.relevant_lessons(view))
        for step in wander(game, view, move.chance())[0]:
            met |= {c.value for c in step.choices} if step.name == VERB else {step.chosen(VERB)}
    assert met <= set(game.coach.lessons)
    assert max(map(len, game.coach.lessons.values())) <= 350
