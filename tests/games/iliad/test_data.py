from collections import Counter

from games.iliad.data import ARMY_DECK, GORGON, HELEN, ORACLE_DECK, VICTORY_DECK, Oracle, Prize
from tests.games.iliad.kit import cards


def test_the_army_deck_has_75_cards():
    assert list(ARMY_DECK.values()) == [7, 7, 8, 8, 12, 8, 6, 5, 5, 5, 4]
    assert list(ARMY_DECK) == cards(
        "4 3 2 1 archers chariot elephant ballista catapult harrow horse"
    )
    assert ARMY_DECK.total() == 75


def test_the_victory_deck_has_helen_ten_cities_and_ten_triremes():
    assert (VICTORY_DECK.total(), VICTORY_DECK[HELEN], HELEN.points) == (21, 1, 5)
    for kind in (Prize.CITY, Prize.TRIREME):
        points = Counter(card.points for card in VICTORY_DECK.elements() if card.kind is kind)
        assert points == {1: 3, 2: 4, 3: 3}


def test_the_oracle_deck_has_six_thanatos_and_two_gorgons():
    assert dict(ORACLE_DECK) == {Oracle(penalty=1): 3, Oracle(penalty=2): 3, GORGON: 2}
