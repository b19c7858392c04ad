from msgspec import json

from games.triumph.actions import Advance, ChargeAll, ShootAll
from games.triumph.data import AMBUSH, CROSS, OMEN
from games.triumph.game import TRIUMPH
from games.triumph.printed.pieces import Held
from tests.games.triumph.kit import AJAX, HECTOR, Battle

FROM_VERSION_2 = TRIUMPH.upgrades_since(2)


def test_cards_that_were_held_before_any_came_armed_stay_as_they_were():
    battle = Battle().holding(AJAX, OMEN, armed=True, against=HECTOR)
    battle.holding(AJAX, AMBUSH).holding(AJAX, CROSS, kept=True)
    state = TRIUMPH.load(FROM_VERSION_2.state(json.encode(battle.state)))
    assert state.printed.players[AJAX].hand == [
        Held(OMEN, armed=True, against=HECTOR, kept=True),
        Held(AMBUSH),
        Held(CROSS, kept=True),
    ]


def test_logged_orders_for_the_whole_army_keep_their_goal():
    logged = [
        '{"type":"Advance","goal":"G7"}',
        '{"type":"ShootAll","enemy":1}',
        '{"type":"ChargeAll","enemy":2}',
    ]
    assert [TRIUMPH.load_action(FROM_VERSION_2.action(each)) for each in logged] == [
        Advance("G7", ()),
        ShootAll(1, ()),
        ChargeAll(2, ()),
    ]
