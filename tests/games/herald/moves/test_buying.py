import pytest

from games.core.refusal import Refused
from games.herald.actions import Buy
from tests.games.herald.kit import AJAX, Race, asked


def test_cards_can_be_paid_for_in_goods_with_talents_for_the_rest():
    race = Race().give(AJAX, Gold=6, Talents=4)
    assert asked(race, "buy", what="5", pay="gold") == Buy({"Gold": 6, "Talents": 3})
    with pytest.raises(Refused, match="costs 20"):
        asked(race, "buy", what="6")
