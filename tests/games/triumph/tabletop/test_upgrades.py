"""Whole evenings of the released versions are upgraded in tests/releases."""

from msgspec import json

from games.core.seats import REFEREE
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Revive
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.record import Moment
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, Evening
from tests.games.triumph.tabletop.subject import paychests_by_the_record


def as_version_1(state):
    """In that version's shape, for a first turn whose phase was never set back."""
    old = json.decode(json.encode(state))
    for unit in old["units"].values():
        unit["fall"] = None
    for fall in state.falls:
        bounty = TABLETOP.view(state, None).bounty(state.units[fall.unit])
        kill = {"slayer": fall.slayer, "bounty": bounty, "moment": fall.moment.phase - 1}
        old["units"][str(fall.unit)]["fall"] = kill
    for newer in "declared", "stopped_for", "record", "kills", "turns":
        del old[newer]
    return json.encode({"moment": old.pop("steps"), "spoils": None, **old})


def test_the_kills_of_version_1_keep_their_phases_and_can_be_corrected():
    evening = Evening().with_coins(0, 0, 100)
    evening.until(Phase.SHOOTING).kill(AJAX, HECTOR, "Spearmen")
    evening.kill(HECTOR, AJAX, "Guards")
    evening.until(Phase.COMBAT).kill(AJAX, HECTOR, "Guards")
    state = TABLETOP.load(TABLETOP.upgrades_since(1).state(as_version_1(evening.state)))
    phases = Phase.SHOOTING, Phase.SHOOTING, Phase.COMBAT
    assert [fall.moment for fall in state.falls] == [Moment(1, phase) for phase in phases]
    assert paychests_by_the_record(state) == state.printed.paychests == (350, 300, 100, 0)
    TABLETOP.play(state, REFEREE, Revive(evening.unit(AJAX, "Guards")), evening.chance)
    assert state.printed.paychests == (400, 0, 100, 0)
