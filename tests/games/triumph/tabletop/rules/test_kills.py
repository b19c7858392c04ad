import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import EndTurn, Kill, Laurel
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, PARIS, Evening


@pytest.mark.parametrize("seat", [AJAX, REFEREE])
def test_a_neutral_unit_cannot_be_attacked(seat):
    with pytest.raises(Refused, match="neutral"):
        Evening().until(Phase.SHOOTING).type(seat, "kill", unit="paris guards")


def test_a_bounty_is_paid_at_once_and_the_bonus_when_the_phase_ends():
    evening = Evening().until(Phase.COMBAT)
    evening.kill(HECTOR, AJAX, "Guards")
    for _ in range(2):
        evening.type(AJAX, "kill", unit="hector spearmen", confirm="yes")
    assert evening.printed.paychests == (200, 250, 0, 0)
    evening.until(Phase.BATTLESHOCK)
    assert evening.printed.paychests == (250, 300, 0, 0)


def test_a_unit_pays_once_and_only_to_whoever_records_it():
    evening = Evening().until(Phase.COMBAT)
    with pytest.raises(Refused, match="Only the scorekeeper"):
        evening.do(PARIS, Kill(evening.unit(AJAX, "Guards"), HECTOR))
    evening.kill(AJAX, HECTOR, "Guards")
    with pytest.raises(Refused, match="already recorded as destroyed by"):
        evening.kill(AJAX, HECTOR, "Guards")


def test_flight_pays_for_any_enemy_of_the_turn_and_earns_the_bonus():
    evening = Evening().until(Phase.SHOOTING, PARIS).until(Phase.BATTLESHOCK, HECTOR)
    evening.do(AJAX, evening.tap(AJAX, "Flight", "Paris’s Guards · 240"))
    evening.do(REFEREE, evening.tap(REFEREE, "Flight", "Ajax’s Spearmen · 120", "Paris"))
    evening.do(AJAX, EndTurn())
    assert evening.printed.paychests == (300, 0, 100, 0)


def test_the_scorekeeper_can_credit_a_neutral():
    evening = Evening().until(Phase.CHARGE)
    evening.type(REFEREE, "kill", unit="ajax guards", by="priam")
    assert evening.printed.paychests == (0, 0, 0, 250)


def test_a_laurel_is_a_brass_coin_in_field_of_blood_only():
    evening = Evening()
    evening.do(PARIS, evening.tap(PARIS, "Laurel"))
    assert evening.printed.paychests == (0, 0, 50, 0)
    with pytest.raises(Refused, match="only in Field of Blood"):
        Evening(scenario="tower").do(PARIS, Laurel(PARIS))
