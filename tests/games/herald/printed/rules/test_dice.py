from fractions import Fraction

import pytest

from games.herald.printed.rules import dice
from tests.games.herald.kit import Loaded


def test_the_exact_odds():
    assert dice.odds(0, None, mutual=True) == Fraction(195, 216)
    assert dice.odds(0, 0, mutual=True) == Fraction(17_067, 46_656)
    assert dice.odds(0, 0, mutual=False) == Fraction(21_162, 46_656)
    assert dice.odds(1, None, mutual=True) == 1 - Fraction(140, 1296) < Fraction(195, 216)


@pytest.mark.parametrize(
    ("total", "against", "either", "roller"),
    [
        (12, 12, False, False),
        (14, 12, True, True),
        (13, 5, False, False),
        (14, 13, False, True),
        (5, 13, False, True),
        (13, 13, False, False),
        (13, None, False, False),
        (3, None, True, True),
    ],
)
def test_who_wins_a_roll(total, against, either, roller):
    assert [dice.succeeds(total, against, mutual=m) for m in (True, False)] == [either, roller]


@pytest.mark.parametrize(
    ("faces", "alike"),
    [((1, 2, 3), 1), ((2, 2, 3), 2), ((2, 2, 2), 3), ((4, 4, 5), 0), ((1, 2, 3, 3), 2)],
)
def test_doubles_and_triples_count_tyche_dice_and_only_on_success(faces, alike):
    assert dice.throw(len(faces) - 3, None, Loaded(*faces), mutual=True).alike == alike
