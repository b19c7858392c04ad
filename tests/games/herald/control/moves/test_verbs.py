import pytest

from games.core.seats import REFEREE
from games.core.steps import walk
from games.herald.control.actions import SetHarvest
from games.herald.control.game import CONTROL
from games.herald.control.moves.verbs import VERBS
from games.herald.control.rules.phases import why_not_now
from games.herald.control.state import Phase
from tests.games.herald.control.kit import AMAZONS, ARISTOCRATS, DEMOCRATS, Megagame


@pytest.mark.parametrize("seat", [REFEREE, AMAZONS])
def test_the_verbs_declared_for_the_referee_are_those_that_the_rules_keep_for_control(seat):
    game, allowed = Megagame(), set()
    for phase in Phase:
        game.state.phase = phase
        allowed |= {verb.key for verb in VERBS.all if not why_not_now(game.view(seat), verb.key)}
    assert allowed == {verb.key for verb in VERBS.all if verb.for_referee == (seat == REFEREE)}


def test_control_is_asked_for_harvests_until_every_faction_has_one():
    def prompt_after_a_harvest_for(*seats):
        game = Megagame(phase=Phase.SETUP).do(REFEREE, SetHarvest(seats, {"Wine": 2}))
        return walk(CONTROL, game.view(REFEREE), []).prompt

    assert "set each faction’s harvest" in prompt_after_a_harvest_for(AMAZONS, DEMOCRATS)
    everyone = prompt_after_a_harvest_for(AMAZONS, ARISTOCRATS, DEMOCRATS)
    assert everyone == "Every faction has a harvest. Upkeep begins the game."
