import pytest

from games.core.match import Match
from games.core.seats import with_names
from games.herald.game import HERALD
from tests.games.positions import NAMES


@pytest.mark.parametrize("level", ["strong", "random"])
def test_the_coach_explains_every_move_of_a_game_briefly(level):
    match = Match(HERALD, 5, b"coach")
    while match.waiting:
        seat = match.waiting[0]
        move = match.think(level, seat)
        assert 20 <= len(with_names(HERALD.coach.explain(match.view(seat), move), NAMES)) <= 500
        match.play(seat, move)
