import random
from collections import Counter

import pytest
from msgspec import structs

from games.phalanx.data import DECK
from games.phalanx.pieces import Field
from games.phalanx.rules.manoeuvres import manoeuvres
from tests.games.phalanx.rules import naive


def random_board(rng):
    """Long rows are sown on purpose: chance alone makes few phalanxes or nearly closed ranks."""
    board = {}

    def put(at, piece, most):
        if at not in board and at not in naive.CITIES.values():
            after = board | {at: piece}
            if Counter(after.values())[piece] <= most and not naive.has_closed_rank(after):
                board[at] = piece

    for x, y in rng.sample(naive.GRID, rng.choice([2, 6, 30])):
        if all(max(abs(x - a), abs(y - b)) > 1 for a, b in [*board, *naive.CITIES.values()]):
            put((x, y), "#", 6)
    rank = rng.randrange(9)
    for side in "SN":
        length, y = rng.choice([0, 3, 4, 5, 8, 9]), (rank + rng.randint(-1, 1)) % 9
        left = rng.randint(0, 9 - length)
        row = [(left + n, y) for n in range(length)]
        for at in row + rng.sample(naive.GRID, rng.randint(1, 12)):
            put(at, side, 12)
    return board


@pytest.mark.thorough
def test_the_generator_agrees_with_a_naive_one():
    rng, kinds = random.Random(1), Counter()
    for _ in range(300):
        board = random_board(rng)
        south, north, obstacles = (
            frozenset(naive.name(*at) for at in board if board[at] == piece) for piece in "SN#"
        )
        for seat, side in enumerate("SN"):
            found = [
                (play.__struct_config__.tag, *structs.astuple(play))
                for play in manoeuvres(Field((south, north), obstacles), seat, DECK)
            ]
            assert Counter(found) == Counter(naive.plays(board, side, DECK)), (board, side)
            kinds.update(play[0] for play in found)
    assert min(kinds["move"], kinds["advance"], kinds["obstacle"]) > 100
