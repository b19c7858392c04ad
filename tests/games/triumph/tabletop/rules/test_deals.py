import pytest

from games.core.deals import Exchange, Terms
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.tabletop.game import TABLETOP
from tests.games.triumph.tabletop.kit import AJAX, Evening


def test_nobody_deals_before_the_battle_nor_with_the_scorekeeper():
    assert TABLETOP.trading.partners(Evening(unstarted=True).view(AJAX)) == []
    with pytest.raises(Refused, match="between two players"):
        Evening().with_coins(50).do(REFEREE, Exchange(AJAX, Terms({"coins": 50})))
