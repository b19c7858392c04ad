from math import inf

import pytest

from games.phalanx.computers.bitboard import Bitboard
from games.phalanx.computers.position import Position
from games.phalanx.computers.search import OutOfWork, Search
from tests.games.phalanx.computers.positions import scattered
from tests.games.phalanx.kit import seen


class Minimax(Search):
    """Skips no play."""

    def _best(self, position, plays, depth, best, alpha, beta):
        replies = (reply for _, play in plays for reply in position.after(play))
        return max([best, *(-self.worth(reply, depth - 1) for reply in replies)])


def position(state):
    cards = (state.players[0].hand, state.players[1].hand, state.face_up)
    board = Bitboard.of(state.field, 0, state.beaten_at)
    return Position(board, *(tuple(sorted(each)) for each in cards))


@pytest.mark.parametrize(("depth", "positions"), [(0, 100), (1, 100), (2, 10)])
def test_the_plays_that_the_search_skips_do_not_change_its_result(depth, positions):
    for state in map(scattered, range(positions)):
        pruned, whole = Search(seen(state), inf), Minimax(seen(state), inf)
        assert pruned.worth(position(state), depth) == whole.worth(position(state), depth)


def test_the_search_stops_at_its_limit():
    with pytest.raises(OutOfWork):
        Search(seen(scattered(1)), 0).worth(position(scattered(1)), 1)
