import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.printed.events import EnemyChosen
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Finish, NextPhase
from games.triumph.tabletop.game import TABLETOP
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, PARIS, PRIAM, Evening


def test_the_neutrals_roll_in_five_phases_and_not_in_battleshock():
    evening, events = Evening(), []
    while evening.printed.active == AJAX:
        events += evening.do(AJAX, TABLETOP.default(evening.view(AJAX)))
    chosen = [event for event in events if isinstance(event, EnemyChosen)]
    assert [event.phase for event in chosen] == list(Phase)[:5]
    assert all([seat for seat, _ in event.rolls] == [PARIS, PRIAM] for event in chosen)


def test_the_commands_for_one_step_never_take_more():
    evening = Evening().until(Phase.CHARGE)
    for command in ("battleshock", "done"):
        with pytest.raises(Refused, match="Next comes the Combat phase"):
            evening.type(REFEREE, command)


def test_another_player_cannot_step_the_turn_on_nor_is_one_ones_own_enemy():
    with pytest.raises(Refused, match="turn"):
        Evening().do(HECTOR, NextPhase(PARIS))
    with pytest.raises(Refused, match="one of the other players"):
        Evening().do(REFEREE, NextPhase(AJAX))


@pytest.mark.parametrize(
    ("scenario", "holders", "paychests"),
    [
        ("artefact", "paris", (0, 0, 500, 0)),
        ("artefact", "none", (0, 0, 0, 0)),
        ("tower", "hector", (0, 500, 0, 0)),
        ("might", "ajax, ajax, priam, ajax", (300, 0, 0, 100)),
    ],
)
def test_the_scenarios_prize_is_paid_at_the_count(scenario, holders, paychests):
    evening = Evening(scenario=scenario, rounds="3")
    while evening.printed.active is not None:
        evening.do(REFEREE, TABLETOP.default(evening.view(REFEREE)))
    assert (evening.printed.round, TABLETOP.waiting(evening.state)) == (3, (REFEREE,))
    evening.type(REFEREE, "finish", holders=holders)
    assert evening.printed.paychests == paychests
    assert TABLETOP.waiting(evening.state) == ()


def test_the_tower_has_one_holder():
    with pytest.raises(Refused, match="no such prizes"):
        Evening(scenario="tower").do(REFEREE, Finish((AJAX, HECTOR)))
