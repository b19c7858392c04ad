from collections import Counter

from games.triumph import data
from games.triumph.data import ARMIES


def test_the_deck_is_three_each_of_twelve_kinds_and_half_of_them_answer():
    assert sorted(Counter(data.DECK).values()) == [3] * 12
    assert sum(card.answers for card in data.CARDS.values()) == 6


def test_armies_are_five_different_units_of_equal_points():
    assert {(len(set(army.units)), army.points) for army in ARMIES.values()} == {(5, 700)}
