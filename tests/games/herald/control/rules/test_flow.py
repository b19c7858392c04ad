import pytest

from games.core.refusal import Refused
from games.herald.control import actions
from games.herald.control.state import Phase
from tests.games.herald.control.kit import AMAZONS, Megagame


def test_the_fourth_goal_costs_three_tyche_and_the_fifth_four():
    game = Megagame(phase=Phase.DIPLOMACY).give(AMAZONS, Tyche=11)
    game.type(AMAZONS, "buy", what="goal").type(AMAZONS, "buy", what="goal")
    with pytest.raises(Refused, match="costs 5 Tyche, and you have 4"):
        game.do(AMAZONS, actions.DrawGoal())
