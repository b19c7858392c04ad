import pytest

from games.core.match import Match
from games.core.seats import with_names
from games.herald.actions import Seal
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Errand, Orders, Site
from tests.games.herald.kit import AJAX, Race
from tests.games.positions import NAMES


@pytest.mark.parametrize("level", ["strong", "random"])
def test_the_coach_explains_every_move_of_a_game_briefly(level):
    match = Match(HERALD, 5, b"coach")
    while match.waiting:
        seat = match.waiting[0]
        move = match.think(level, seat)
        assert 20 <= len(with_names(HERALD.coach.explain(match.view(seat), move), NAMES)) <= 500
        match.play(seat, move)


def test_a_purchase_is_explained_by_a_goal_that_it_pays():
    view = Race(5).give(AJAX, "Colony", "Timber", Talents=2).view(AJAX)
    goals = Delivery("Colony"), Delivery("Timber")
    seal = Seal(Orders((Errand(Site.HARBOUR, "Timber", 1),), deliveries=goals))
    hint = HERALD.coach.explain(view, seal)
    assert "Your Timber goal takes 1 Timber" in hint
    assert hint.endswith("1 goal for 1 Arête, rivals permitting.")
