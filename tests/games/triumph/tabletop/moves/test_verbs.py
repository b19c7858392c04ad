import pytest

from games.core.seats import REFEREE, with_names
from games.triumph.data import AMBUSH
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Kill, NextPhase, Play, Skip
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, NAMES, PARIS, Evening


@pytest.mark.parametrize("seat", [AJAX, REFEREE])
def test_a_step_is_one_tap_and_a_kill_or_a_new_enemy_two_for_player_and_scorekeeper(seat):
    evening = Evening()
    assert evening.tap(seat, "Paris") == NextPhase(PARIS)
    evening.until(Phase.MOVEMENT)
    assert evening.tap(seat, "Combat") == Skip(Phase.COMBAT)
    assert evening.tap(seat, "End turn") == Skip(None)
    assert evening.tap(seat, "New enemy", "Charge: Paris") == Skip(Phase.CHARGE, PARIS)
    kill = Kill(evening.unit(HECTOR, "Spearmen"), AJAX)
    assert evening.tap(seat, "Kill", "Hector’s Spearmen · 120") == kill


def test_the_buttons_of_the_phases_to_come_keep_their_places():
    def shown(phase):
        buttons = Evening().until(phase).buttons(REFEREE)
        return [label for label, tap in buttons.items() if not tap.choice.seldom]

    first = ["Kill", "End turn", "Battleshock", "Combat"]
    assert shown(Phase.HERO)[:4] == shown(Phase.CHARGE)[:4] == first


def test_a_card_and_a_blow_struck_back_are_two_taps_out_of_turn():
    evening = Evening().until(Phase.COMBAT).holding(HECTOR, AMBUSH)
    assert evening.tap(HECTOR, "Play a card", AMBUSH) == Play(AMBUSH)
    for seat in (HECTOR, REFEREE):
        assert evening.tap(seat, "Kill", "Ajax’s Guards · 240").slayer == HECTOR


def test_a_panel_sent_as_a_rivals_turn_begins_has_the_kill_button():
    assert Evening().tap(PARIS, "Kill", "Ajax’s Guards · 240").slayer == PARIS


@pytest.mark.parametrize(
    ("phase", "words"),
    [
        (Phase.HERO, "Only Hector may unbind"),
        (Phase.MOVEMENT, 'no move may end within 3"'),
        (Phase.SHOOTING, "Hector may be shot at"),
        (Phase.CHARGE, "Hector may be charged"),
        (Phase.COMBAT, "Only Ajax and Hector fight"),
        (Phase.BATTLESHOCK, "every player’s units test"),
    ],
)
def test_each_phase_says_what_it_allows(phase, words):
    assert words in with_names(Evening().until(phase).tap(AJAX).prompt, NAMES)
