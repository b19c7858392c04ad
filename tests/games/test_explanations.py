"""The conformance suite's promises to a reader: previews are true, and every point is told."""

from collections import Counter

import pytest

from games.core.chance import Chance
from games.core.events import lines_of
from games.core.scores import UNTOLD
from games.core.seats import who
from games.registry import EVERY
from tests.games.positions import setups
from tests.games.promises import check_promise, promises, rare_promises
from tests.marks import first_of_each
from tests.playthroughs.recording import recorded_setups

pytestmark = pytest.mark.slow
each_setup = pytest.mark.parametrize(
    "setup", first_of_each([recorded_setups(game)[0], *setups(game)] for game in EVERY.values())
)


@each_setup
def test_a_preview_is_true(setup):
    for promise in promises(setup, setup.subject.positions_previewed):
        check_promise(promise)


@pytest.mark.thorough
@pytest.mark.parametrize("game", EVERY.values(), ids=EVERY)
def test_every_kind_of_phrase_is_checked_in_a_recorded_or_built_position(game):
    made = set()
    for promise in rare_promises(recorded_setups(game)[0]):
        made |= check_promise(promise)
    for setup in recorded_setups(game):
        for promise in promises(setup, setup.subject.positions_previewed):
            made |= check_promise(promise)
    assert [claim.pattern for claim in setup.subject.claims if claim not in made] == []


@each_setup
def test_every_point_is_told_to_everyone_with_its_cause(setup):
    game = setup.game
    for playthrough in setup.playthroughs:
        _, opening = game.begin(setup.seats, setup.options, Chance(playthrough.key, 0))
        told = [lines_of(opening), *(m.lines for m in playthrough.moves)]
        totals = Counter()
        for lines, state in zip(told, playthrough.states, strict=True):
            for line in lines:
                for points in line.points:
                    assert line.audience is None, line.text
                    assert who(points.seat) in line.text, line.text
                    assert str(abs(points.amount)) in line.text, line.text
                    assert points.cause, line.text
                    totals[points.seat] += points.amount
            scores = game.scoring.of(game.view(state, None))
            assert [totals[seat] for seat in range(setup.seats)] == list(scores), lines
        every_line = [line for lines in told for line in lines]
        breakdown = game.scoring.breakdown(game.view(playthrough.end, None), every_line)
        assert len(breakdown) == setup.seats
        assert UNTOLD not in "".join(breakdown)
