"""What every game's `strong` player and coach must do."""

import pytest

from games.core.ask import VERB
from games.core.chance import Chance
from games.core.seats import with_names
from games.registry import GAMES
from tests.games.positions import NAMES, setups, spread
from tests.games.walking import attempt, wander

pytestmark = pytest.mark.slow

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def turns(game, count):
    moves = [m for m in setups(game)[0].moves if m.seat in game.waiting(m.state)]
    return [(move, game.view(move.state, move.seat)) for move in spread(moves, count)]


@each_game
def test_strong_is_the_default_moves_legally_repeats_itself_and_can_say_why(game):
    assert game.levels == ["strong", "easy", "random"]
    for move, view in turns(game, 12):
        action = game.think("strong", view, Chance(b"seed"))
        assert action == game.think("strong", view, Chance(b"seed"))
        assert attempt(game, move.state, move.seat, action, move.chance()).refusal is None
        assert 20 <= len(with_names(game.coach.explain(view, action), NAMES)) <= 500


@each_game
def test_every_verb_that_a_learner_meets_has_a_short_lesson(game):
    met = set()
    for move, view in turns(game, 300):
        met |= set(game.coach.relevant_lessons(view))
        for step in wander(game, view, move.chance())[0]:
            met |= {c.value for c in step.choices} if step.name == VERB else {step.chosen(VERB)}
    assert met <= set(game.coach.lessons)
    assert max(map(len, game.coach.lessons.values())) <= 350
