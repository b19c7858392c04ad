import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE, with_names
from games.core.steps import Step, walk
from games.triumph.data import AMBUSH
from games.triumph.printed.events import EnemyChosen
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import EndTurn, Finish, Kill, Laurel, NextPhase, Play, Start
from games.triumph.tabletop.game import TABLETOP
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, NAMES, PARIS, PRIAM, Evening


def test_only_the_scorekeeper_starts_and_everyone_is_dealt_two_cards():
    evening = Evening(unstarted=True)
    with pytest.raises(Refused, match="for the scorekeeper"):
        evening.do(AJAX, Start())
    evening.do(REFEREE, Start())
    assert [len(player.hand) for player in evening.layer.players] == [2, 2, 2, 2]
    assert TABLETOP.waiting(evening.state) == (evening.layer.active,)


def test_the_neutrals_roll_in_five_phases_and_not_in_battleshock():
    evening, events = Evening(), []
    while evening.layer.active == AJAX:
        events += evening.do(AJAX, TABLETOP.default(evening.view(AJAX)))
    chosen = [event for event in events if isinstance(event, EnemyChosen)]
    assert [event.phase for event in chosen] == list(Phase)[:5]
    assert all([seat for seat, _ in event.rolls] == [PARIS, PRIAM] for event in chosen)


@pytest.mark.parametrize("seat", [AJAX, REFEREE])
def test_a_phase_and_a_kill_are_two_taps_for_the_player_and_for_the_scorekeeper(seat):
    evening = Evening().until(Phase.MOVEMENT)
    assert evening.tap(seat, "Next: Shooting", "Paris") == NextPhase(PARIS)
    kill = Kill(evening.unit(HECTOR, "Spearmen"), AJAX)
    assert evening.tap(seat, "Kill", "Hector’s Spearmen · 120") == kill


def test_a_card_and_a_blow_struck_back_are_two_taps_out_of_turn():
    evening = Evening().until(Phase.COMBAT).holding(HECTOR, AMBUSH)
    assert evening.tap(HECTOR, "Play a card", AMBUSH) == Play(AMBUSH)
    for seat in (HECTOR, REFEREE):
        assert evening.tap(seat, "Kill", "Ajax’s Guards · 240").slayer == HECTOR


def test_a_panel_sent_as_a_rivals_turn_begins_has_the_kill_button():
    assert Evening().tap(PARIS, "Kill", "Ajax’s Guards · 240").slayer == PARIS


def test_two_people_tapping_the_same_enemy_step_on_only_once():
    evening = Evening().until(Phase.HERO)
    asked = evening.tap(REFEREE, "Next: Movement")
    evening.do(AJAX, NextPhase(HECTOR))
    late = walk(TABLETOP, evening.view(REFEREE), (*asked.picks, asked.choices[0].value))
    assert isinstance(late, Step)


def test_another_player_cannot_step_the_turn_on_nor_is_one_ones_own_enemy():
    with pytest.raises(Refused, match="turn"):
        Evening().do(HECTOR, NextPhase(PARIS))
    with pytest.raises(Refused, match="one of the other players"):
        Evening().do(REFEREE, NextPhase(AJAX))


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


@pytest.mark.parametrize("seat", [AJAX, REFEREE])
def test_a_neutral_unit_cannot_be_attacked(seat):
    with pytest.raises(Refused, match="neutral"):
        Evening().until(Phase.SHOOTING).type(seat, "kill", unit="paris guards")


def test_a_bounty_is_paid_at_once_and_the_bonus_when_the_phase_ends():
    evening = Evening().until(Phase.COMBAT)
    evening.kill(HECTOR, AJAX, "Guards")
    for _ in range(2):
        evening.type(AJAX, "kill", unit="hector spearmen")
    assert evening.layer.paychests == (200, 250, 0, 0)
    evening.until(Phase.BATTLESHOCK)
    assert evening.layer.paychests == (250, 300, 0, 0)


def test_a_unit_pays_once_and_only_to_whoever_records_it():
    evening = Evening().until(Phase.COMBAT)
    with pytest.raises(Refused, match="Only the scorekeeper"):
        evening.do(PARIS, Kill(evening.unit(AJAX, "Guards"), HECTOR))
    evening.kill(AJAX, HECTOR, "Guards")
    with pytest.raises(Refused, match="destroyed already"):
        evening.kill(AJAX, HECTOR, "Guards")


def test_flight_pays_for_any_enemy_of_the_turn_and_earns_the_bonus():
    evening = Evening().until(Phase.SHOOTING, PARIS).until(Phase.BATTLESHOCK, HECTOR)
    evening.do(AJAX, evening.tap(AJAX, "Flight", "Paris’s Guards · 240"))
    evening.do(REFEREE, evening.tap(REFEREE, "Flight", "Ajax’s Spearmen · 120", "Paris"))
    evening.do(AJAX, EndTurn())
    assert evening.layer.paychests == (300, 0, 100, 0)


def test_the_scorekeeper_can_credit_a_neutral():
    evening = Evening().until(Phase.CHARGE)
    evening.type(REFEREE, "kill", unit="ajax guards", by="priam")
    assert evening.layer.paychests == (0, 0, 0, 250)


def test_a_laurel_is_a_brass_coin_in_field_of_blood_only():
    evening = Evening()
    evening.do(PARIS, evening.tap(PARIS, "Laurel"))
    assert evening.layer.paychests == (0, 0, 50, 0)
    with pytest.raises(Refused, match="only in Field of Blood"):
        Evening(scenario="tower").do(PARIS, Laurel(PARIS))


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
    while evening.layer.active is not None:
        evening.do(REFEREE, TABLETOP.default(evening.view(REFEREE)))
    assert (evening.layer.round, TABLETOP.waiting(evening.state)) == (3, (REFEREE,))
    evening.type(REFEREE, "finish", holders=holders)
    assert evening.layer.paychests == paychests
    assert TABLETOP.waiting(evening.state) == ()


def test_the_tower_has_one_holder():
    with pytest.raises(Refused, match="no such prizes"):
        Evening(scenario="tower").do(REFEREE, Finish((AJAX, HECTOR)))


def test_ending_early_asks_first_and_pays_the_phases_bonus():
    evening = Evening().with_coins(0, 300).until(Phase.COMBAT)
    evening.kill(AJAX, HECTOR, "Guards")
    evening.do(REFEREE, evening.tap(REFEREE, "End early", "End the game"))
    assert TABLETOP.result(evening.state).winners == (AJAX, HECTOR)
