from msgspec import json

from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.game import TABLETOP
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, Evening


def test_the_kills_of_version_1_are_put_in_the_order_of_their_phases():
    evening = Evening()
    evening.until(Phase.SHOOTING).kill(AJAX, HECTOR, "Scouts")
    evening.until(Phase.COMBAT).kill(HECTOR, AJAX, "Guards")
    old = json.decode(json.encode(evening.state))
    del old["fallen"], old["declared"], old["stopped_for"]
    assert TABLETOP.load(TABLETOP.upgrades_since(1).state(json.encode(old))) == evening.state
