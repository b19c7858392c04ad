import pytest

from games.core.seats import REFEREE
from games.herald.control.moves.verbs import VERBS
from games.herald.control.rules.phases import why_not_now
from games.herald.control.state import Phase
from tests.games.herald.control.kit import AMAZONS, Megagame


@pytest.mark.parametrize("seat", [REFEREE, AMAZONS])
def test_the_verbs_declared_for_the_referee_are_those_that_the_rules_keep_for_control(seat):
    game, allowed = Megagame(), set()
    for phase in Phase:
        game.state.phase = phase
        allowed |= {verb.key for verb in VERBS.all if not why_not_now(game.view(seat), verb.key)}
    assert allowed == {verb.key for verb in VERBS.all if verb.for_referee == (seat == REFEREE)}
