import pytest

from games.core.deals import Exchange, Terms
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.herald.control import actions
from games.herald.control.state import Phase
from tests.games.herald.control.kit import AMAZONS, DEMOCRATS, Megagame


@pytest.mark.parametrize(
    ("phase", "seat", "action", "rule"),
    [
        (Phase.DIPLOMACY, AMAZONS, actions.Feed("Gold"), "Action Round"),
        (Phase.ACTION, AMAZONS, actions.Buy({"Gold": 1}), "Diplomacy Round"),
        (Phase.ACTION, REFEREE, actions.Upkeep(1), "closed"),
        (Phase.ACTION, AMAZONS, actions.Close(), "Only Control"),
        (Phase.ACTION, AMAZONS, actions.Grant((AMAZONS,), {"Gold": 5}), "Only Control"),
        (Phase.ACTION, REFEREE, actions.Feed("Gold"), "faction’s move"),
        (Phase.ACTION, REFEREE, actions.EndBattle((), 0, 0), "No Stasis battle"),
        (Phase.DIPLOMACY, REFEREE, actions.LoadCommodities(("Tin",)), "before the first"),
        (Phase.SETUP, AMAZONS, Exchange(DEMOCRATS, Terms({"Tyche": 1})), "between two"),
        (Phase.ACTION, REFEREE, Exchange(AMAZONS, Terms({"Gold": 1})), "between two"),
        (Phase.ACTION, DEMOCRATS, Exchange(AMAZONS, Terms({"arete": 1})), "cannot be traded"),
    ],
)
def test_each_move_has_its_maker_and_its_time(phase, seat, action, rule):
    with pytest.raises(Refused, match=rule):
        Megagame(phase=phase).give(AMAZONS, Gold=5).do(seat, action)
