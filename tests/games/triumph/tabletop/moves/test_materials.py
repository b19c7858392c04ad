import pytest

from games.core.materials import BadRow
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.data import SPY
from games.triumph.tabletop.actions import Play, Start
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.moves.materials import TREACHERY
from tests.games.triumph.tabletop.kit import AJAX, Evening


def card(name, **changes):
    return {"card": name, "when": "Ever", "effect": "Win.", "cost": 0, "copies": 9} | changes


def test_the_groups_own_deck_is_dealt_traded_and_only_read_out():
    evening = Evening(unstarted=True)
    deck = TREACHERY.action([card(SPY)])
    evening.do(REFEREE, deck)
    evening.do(REFEREE, Start())
    assert evening.view(AJAX).cards == [SPY, SPY]
    assert [*TABLETOP.trading.wares(evening.view(AJAX))] == ["coins", "card", SPY]
    assert evening.told(AJAX, Play(SPY)) == "Ajax plays Spy. It reads: “Ever: Win.”"
    with pytest.raises(Refused, match="has begun"):
        evening.do(REFEREE, deck)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (card("bribe!"), "listed twice"),
        (card("Plan 9"), "no digit"),
        (card("Coins"), "in a deal"),
        (card("Token"), "in a deal"),
        (card("Toll", cost=30), "multiple of 50"),
    ],
)
def test_a_bad_card_names_its_row_and_cause(row, cause):
    with pytest.raises(BadRow, match=cause) as raised:
        TREACHERY.action([card("Bribe"), row])
    assert raised.value.index == 1
