import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.printed.events import EnemyChosen
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Adjust, NextPhase, Revive, SetPhase, StrikeOff
from games.triumph.tabletop.game import TABLETOP
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, PARIS, Evening


def test_only_the_scorekeeper_corrects():
    with pytest.raises(Refused, match="for the scorekeeper"):
        Evening().do(AJAX, Adjust(AJAX, 50))


def test_coins_are_given_and_taken_but_never_below_nothing():
    evening = Evening()
    evening.type(REFEREE, "correct", what="give", player="paris", amount="150")
    evening.type(REFEREE, "correct", what="take", player="paris", amount="50")
    assert evening.printed.paychests == (0, 0, 100, 0)
    with pytest.raises(Refused, match="has 100"):
        evening.do(REFEREE, Adjust(PARIS, -150))


@pytest.mark.parametrize("noticed", [Phase.COMBAT, Phase.BATTLESHOCK])
def test_a_wrong_kill_leaves_the_books_as_if_it_had_never_been(noticed):
    evening = Evening().until(Phase.COMBAT)
    evening.kill(HECTOR, AJAX, "Spearmen")
    evening.kill(AJAX, HECTOR, "Guards")
    evening.until(noticed).do(REFEREE, Revive(evening.unit(HECTOR, "Guards")))
    assert evening.until(Phase.BATTLESHOCK).printed.paychests == (0, 150, 0, 0)
    evening.kill(AJAX, HECTOR, "Guards")


def test_a_missed_kill_pays_a_bounty_and_no_bonus():
    evening = Evening().until(Phase.COMBAT)
    evening.type(REFEREE, "correct", what="missed", unit="priam guards", player="paris")
    assert evening.until(Phase.BATTLESHOCK).printed.paychests == (0, 0, 250, 0)


def test_a_unit_struck_off_pays_nobody():
    evening = Evening()
    evening.do(REFEREE, StrikeOff(evening.unit(PARIS, "Guards")))
    assert (len(evening.view(None).roster(PARIS)), sum(evening.printed.paychests)) == (3, 0)


def test_a_phase_played_again_has_no_second_roll():
    evening = Evening().until(Phase.CHARGE)
    evening.do(REFEREE, SetPhase(Phase.SHOOTING, PARIS))
    evening.kill(AJAX, PARIS, "Scouts")
    again, new = (evening.do(AJAX, NextPhase(HECTOR)) for _ in range(2))
    assert [any(isinstance(e, EnemyChosen) for e in each) for each in (again, new)] == [False, True]


def test_the_default_move_goes_on_against_a_corrected_enemy():
    evening = Evening().until(Phase.SHOOTING, enemy=HECTOR)
    evening.do(REFEREE, SetPhase(Phase.SHOOTING, PARIS))
    assert TABLETOP.default(evening.view(AJAX)) == NextPhase(PARIS)
