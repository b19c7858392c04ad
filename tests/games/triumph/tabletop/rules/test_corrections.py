import pytest

from games.core.deals import Exchange, Terms
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.data import CUTPURSE, JACKAL, SPY
from games.triumph.printed.events import EnemyChosen
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import (
    Adjust,
    EndTurn,
    Finish,
    Look,
    NextPhase,
    Play,
    Revive,
    SetPhase,
    StrikeOff,
)
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.record import Moment
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, PARIS, PRIAM, Evening


def test_only_the_scorekeeper_corrects():
    with pytest.raises(Refused, match="for the scorekeeper"):
        Evening().do(AJAX, Adjust(AJAX, 50))


def test_coins_are_given_and_taken():
    evening = Evening()
    evening.type(REFEREE, "correct", what="give", player="paris", amount="150")
    evening.type(REFEREE, "correct", what="take", player="paris", amount="50")
    assert evening.printed.paychests == (0, 0, 100, 0)


@pytest.mark.parametrize("noticed", [Phase.COMBAT, Phase.BATTLESHOCK])
def test_a_wrong_kill_leaves_the_books_as_if_it_had_never_been(noticed):
    evening = Evening().until(Phase.COMBAT)
    evening.kill(HECTOR, AJAX, "Spearmen")
    evening.kill(AJAX, HECTOR, "Guards")
    evening.until(noticed).do(REFEREE, Revive(evening.unit(HECTOR, "Guards")))
    assert evening.until(Phase.BATTLESHOCK).printed.paychests == (0, 150, 0, 0)
    evening.kill(AJAX, HECTOR, "Guards")


@pytest.mark.parametrize(("phase", "paid"), [("shooting", 300), ("unknown", 250)])
def test_a_missed_kill_counts_toward_the_bonus_of_its_phase_if_that_is_known(phase, paid):
    evening = Evening().until(Phase.COMBAT)
    missed = {"unit": "priam guards", "player": "paris", "phase": phase}
    evening.type(REFEREE, "correct", what="missed", **missed)
    assert evening.until(Phase.BATTLESHOCK).printed.paychests == (0, 0, paid, 0)


def test_a_phase_named_alone_is_the_last_one_of_that_name():
    evening = Evening().rolling().until(Phase.BATTLESHOCK)
    evening.do(REFEREE, EndTurn())
    missed = {"unit": "hector guards", "player": "ajax", "phase": "combat"}
    evening.type(REFEREE, "correct", what="missed", **missed)
    assert evening.state.falls[0].moment == Moment(1, Phase.COMBAT)


def test_a_phase_that_is_opened_again_pays_its_bonus_once():
    evening = Evening().until(Phase.COMBAT)
    evening.kill(AJAX, HECTOR, "Spearmen")
    evening.until(Phase.BATTLESHOCK).do(REFEREE, SetPhase(Phase.COMBAT, HECTOR))
    evening.kill(HECTOR, AJAX, "Guards")
    assert evening.until(Phase.BATTLESHOCK).printed.paychests == (100, 300, 0, 0)


def test_ending_early_pays_the_bonus_of_a_later_phase_that_was_set_back():
    evening = Evening().until(Phase.COMBAT)
    evening.kill(AJAX, HECTOR, "Spearmen")
    evening.do(REFEREE, SetPhase(Phase.SHOOTING, HECTOR))
    evening.do(REFEREE, Finish(()))
    assert evening.printed.paychests == (150, 0, 0, 0)


def shared_kill():
    """Ajax has destroyed Hector's Guards in Combat, and Paris has had a Jackal's Share."""
    evening = Evening().rolling().until(Phase.COMBAT).holding(PARIS, JACKAL)
    evening.kill(AJAX, HECTOR, "Guards")
    evening.do(PARIS, Play(JACKAL))
    assert evening.until(Phase.BATTLESHOCK).printed.paychests == (250, 0, 50, 0)
    return evening


@pytest.mark.parametrize(
    ("correction", "paychests"),
    [
        ({"what": "wrong"}, (0, 0, 0, 0)),
        ({"what": "swap", "instead": "hector spearmen"}, (100, 0, 50, 0)),
        ({"what": "swap", "instead": "hector scouts"}, (50, 0, 0, 0)),
        ({"what": "credit", "player": "priam"}, (0, 0, 50, 250)),
        ({"what": "credit", "player": "paris"}, (0, 0, 300, 0)),
        ({"what": "move", "phase": "unknown"}, (200, 0, 50, 0)),
    ],
)
def test_the_bonus_and_a_jackals_share_follow_a_corrected_kill(correction, paychests):
    evening = shared_kill()
    evening.type(REFEREE, "correct", unit="hector guards", **correction)
    assert evening.printed.paychests == paychests


def test_a_share_of_a_wrong_kill_does_not_return_when_the_unit_really_falls():
    evening = shared_kill()
    evening.do(REFEREE, Revive(evening.unit(HECTOR, "Guards")))
    evening.kill(AJAX, HECTOR, "Guards")
    evening.do(REFEREE, SetPhase(Phase.COMBAT, HECTOR))
    assert evening.printed.paychests == (250, 0, 0, 0)


def test_spent_coins_are_owed_until_earnings_make_them_up():
    evening = shared_kill()
    evening.do(PRIAM, Exchange(AJAX, Terms({"coins": 200}, {})))
    assert evening.told(REFEREE, Revive(evening.unit(HECTOR, "Guards"))).endswith(
        "Ajax: kills −250, phase bonuses −50, thefts +50. Paris: thefts −50. "
        "Ajax owes the bank 200."
    )
    assert evening.printed.paychests == (-200, 0, 0, 200)
    with pytest.raises(Refused):
        evening.do(PRIAM, Exchange(AJAX, Terms({"coins": 50}, {})))
    evening.holding(AJAX, "Bloodlust", "Spy").do(AJAX, Play("Bloodlust"))
    evening.do(PRIAM, Exchange(AJAX, Terms({"Spy": 1}, {"coins": 50})))
    evening.kill(AJAX, HECTOR, "Guards")
    assert evening.printed.paychests == (100, 0, 0, 150)


def test_a_cutpurse_and_a_spy_follow_a_corrected_enemy():
    evening = Evening().with_coins(0, 100, 100).until(Phase.HERO).holding(AJAX, CUTPURSE, SPY)
    evening.do(AJAX, Play(CUTPURSE))
    evening.do(AJAX, Play(SPY))
    evening.do(REFEREE, SetPhase(Phase.HERO, PARIS))
    assert evening.printed.paychests == (50, 100, 50, 0)
    assert evening.told(AJAX, Look()).startswith("Ajax looks at Paris’s hand.")


def test_a_correction_that_changes_nothing_is_refused():
    evening = shared_kill()
    with pytest.raises(Refused, match="recorded already"):
        evening.type(REFEREE, "correct", what="credit", unit="hector guards", player="ajax")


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
