import pytest

from games.core.chance import Chance
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import Play, SetPhase, Skip
from games.triumph.tabletop.events import Stopped
from games.triumph.tabletop.game import TABLETOP
from tests.games.triumph.kit import of_kind
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, PARIS, PRIAM, Evening


def in_hero_phase(*rolls):
    """Against Hector. `rolls` are the neutrals' from Movement on."""
    return Evening().rolling().until(Phase.HERO).rolling(*rolls)


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_skipping_rolls_draws_and_pays_just_as_single_steps_do(seats):
    def turn(move):
        evening, events = Evening(seats).until(Phase.HERO), []
        evening.kill(AJAX, HECTOR, "Guards")
        evening.chance = Chance(b"the same dice")
        while evening.printed.active == AJAX:
            events += evening.do(REFEREE, move(evening.view(REFEREE)))
        return evening.state, [event for event in events if not isinstance(event, Stopped)]

    assert turn(lambda _view: Skip(None)) == turn(TABLETOP.default)


def test_a_skip_stops_where_a_neutral_draws_a_card_which_can_be_played_at_once():
    evening = in_hero_phase(5, 5, 1, 6)
    evening.printed.deck = ["Caltrops"]
    events = evening.do(REFEREE, Skip(None))
    assert (evening.printed.phase, evening.printed.enemy) == (Phase.SHOOTING, HECTOR)
    assert [seat for event in events for seat in event.alerted()] == [PRIAM]
    evening.do(PRIAM, Play("Caltrops"))
    evening.do(REFEREE, evening.tap(REFEREE, "End turn"))
    assert evening.printed.active != AJAX
    assert not evening.view(None).stopped_for


def test_a_card_in_the_phase_that_was_asked_for_is_no_stop():
    evening = in_hero_phase(1, 1, 6)
    assert not of_kind(evening.do(AJAX, Skip(Phase.SHOOTING)), Stopped)
    assert (evening.printed.phase, len(evening.view(PARIS).hand)) == (Phase.SHOOTING, 1)


def test_a_six_with_no_card_left_to_draw_is_no_stop():
    evening = in_hero_phase(6, 6)
    evening.printed.deck = []
    evening.do(AJAX, Skip(Phase.COMBAT))
    assert evening.printed.phase is Phase.COMBAT


def test_a_new_enemy_begins_in_its_phase_and_is_kept_from_there():
    evening = in_hero_phase()
    evening.type(AJAX, "enemy", phase="shooting", enemy="paris")
    evening.type(AJAX, "skip", to="battleshock")
    assert [*evening.state.enemies.values()] == [HECTOR, HECTOR, PARIS, PARIS, PARIS]


def test_a_new_enemy_outlasts_a_stop_so_that_going_on_is_one_tap():
    evening = in_hero_phase(6)
    evening.do(REFEREE, Skip(Phase.COMBAT, PARIS))
    assert (evening.printed.phase, evening.printed.enemy) == (Phase.MOVEMENT, HECTOR)
    assert evening.tap(REFEREE, "New enemy", "Combat: Hector") == Skip(Phase.COMBAT, HECTOR)
    evening.do(REFEREE, evening.tap(REFEREE, "Combat: Paris"))
    assert [*evening.state.enemies.values()] == [HECTOR] * 4 + [PARIS]


def test_a_new_enemy_whose_phase_never_came_is_not_the_next_players():
    evening = in_hero_phase(6)
    evening.do(REFEREE, Skip(Phase.COMBAT, PARIS))
    evening.do(REFEREE, SetPhase(Phase.BATTLESHOCK, None))
    evening.do(REFEREE, Skip(None))
    assert not evening.view(None).declared


def test_nobody_rolls_again_for_phases_that_a_correction_went_back_over():
    evening = in_hero_phase().until(Phase.COMBAT).rolling(6, 6)
    evening.do(REFEREE, SetPhase(Phase.HERO, PARIS))
    evening.do(REFEREE, Skip(Phase.COMBAT))
    assert (evening.printed.phase, evening.printed.enemy) == (Phase.COMBAT, PARIS)


@pytest.mark.parametrize(
    ("seat", "skip", "rule"),
    [
        (HECTOR, Skip(None), "’s turn"),
        (AJAX, Skip(Phase.HERO), "already reached"),
        (AJAX, Skip(Phase.COMBAT, AJAX), "one of the other players"),
        (AJAX, Skip(Phase.BATTLESHOCK, PARIS), "No enemy is chosen"),
        (AJAX, Skip(None, PARIS), "No enemy is chosen"),
    ],
)
def test_what_cannot_be_skipped_to(seat, skip, rule):
    with pytest.raises(Refused, match=rule):
        in_hero_phase().do(seat, skip)


def test_a_skip_needs_the_turns_first_enemy_and_a_hand_within_the_limit():
    with pytest.raises(Refused, match="needs its enemy"):
        Evening().do(REFEREE, Skip(None))
    with pytest.raises(Refused, match="discard 1 card first"):
        in_hero_phase().holding(AJAX, *["Caltrops"] * 6).do(AJAX, Skip(None))
