from collections import Counter

import pytest

from games.triumph import data
from games.triumph.actions import (
    Cast,
    Charge,
    Discard,
    EndTurn,
    Fight,
    Move,
    Play,
    Prepare,
    Shoot,
)
from games.triumph.data import AMBUSH, CALTROPS, CROSS, CUTPURSE, JACKAL, OMEN, SHIELDS, SPY
from games.triumph.events import Fought
from games.triumph.printed.events import Played, Spied
from games.triumph.printed.pieces import Held, Phase
from tests.games.triumph.kit import AJAX, HECTOR, NESTOR, PARIS, Battle, of_kind


def needed(events, throw):
    (fought,) = of_kind(events, Fought)
    return [next(t.needed for t in attack.throws if t.name == throw) for attack in fought.parts]


def facing(phase=Phase.CHARGE):
    return Battle("Guards G5, Catapult G1, Wizard G2", "Guards G7", "", "").at(phase)


def test_the_deck_is_three_each_of_twelve_kinds_and_half_of_them_answer():
    assert sorted(Counter(data.DECK).values()) == [3] * 12
    assert sum(card.answers for card in data.CARDS.values()) == 6


def test_assassin_costs_50_and_wounds_an_enemy_hero_anywhere():
    battle = Battle("", "Warlord A1, Guards A2", "Wizard M1").holding(AJAX, data.ASSASSIN)
    battle.at(Phase.HERO).refuses(Play(data.ASSASSIN, "A1"), "costs 50")
    battle.with_coins(50).refuses(Play(data.ASSASSIN, "A2"), "Warlord or a Wizard")
    battle.refuses(Play(data.ASSASSIN, "M1"), "Neutrals")
    battle.do(Play(data.ASSASSIN, "A1"), 3)
    assert (battle["A1"].strength, battle.coins[AJAX]) == (2, 0)
    assert (battle.cards(AJAX), battle.view().played) == ([], (data.ASSASSIN,))


def test_spy_shows_a_hand_to_its_player_alone():
    battle = Battle().holding(AJAX, SPY).holding(PARIS, OMEN)
    (spied,) = of_kind(battle.do(Play(SPY, PARIS)), Spied)
    assert (spied.cards, spied.audience(), bool(spied.final)) == ((OMEN,), (AJAX,), True)


def test_cutpurse_robs_only_a_richer_player():
    battle = Battle().holding(AJAX, CUTPURSE).with_coins(100, 100, 150)
    battle.refuses(Play(CUTPURSE, HECTOR), "richer")
    battle.do(Play(CUTPURSE, PARIS))
    assert battle.coins == (150, 100, 100)


def test_forced_march_adds_a_hex_without_a_run():
    battle = Battle("Guards G1").holding(AJAX, data.MARCH, data.MARCH, SPY)
    battle.do(Play(data.MARCH))
    battle.refuses(Play(data.MARCH), "already")
    battle.refuses(Play(SPY, HECTOR), "Hero phase is over")
    battle.do(Move("G1", "G4"))
    assert battle["G4"].spent == (Phase.MOVEMENT,)


def test_war_horns_add_3_to_charges():
    battle = facing().holding(AJAX, data.HORNS)
    battle.do(Play(data.HORNS))
    battle.do(Charge("G5", "G7"), 1, 2)
    assert battle["G6"]


def test_bloodlust_adds_1_to_your_own_hits_for_the_phase():
    battle = Battle("Guards G6", "Guards G7").holding(AJAX, data.BLOODLUST)
    battle.do(Play(data.BLOODLUST))
    assert needed(battle.end(), "hit") == [2, 3]
    assert needed(battle.end(), "hit") == [3, 3]


def test_ambush_wounds_a_unit_that_reaches_its_owner():
    battle = facing().armed(HECTOR, AMBUSH).armed(PARIS, AMBUSH)
    battle.do(Charge("G5", "G7"), 6, 6, 3)
    assert (battle["G6"].strength, battle["G6"].hurt_by) == (7, HECTOR)
    assert (battle.cards(HECTOR), battle.cards(PARIS)) == ([], [AMBUSH])


def test_shield_wall_adds_1_to_saves_for_the_phase_and_spends_one_card():
    battle = Battle("Spearmen G6, Slingers G8", "Guards G7").armed(HECTOR, SHIELDS, SHIELDS)
    assert needed(battle.do(Fight("G6", "G7", "G6")), "save")[0] == 3
    assert needed(battle.end(), "save") == [3]
    assert battle.cards(HECTOR) == [SHIELDS]


@pytest.mark.parametrize(("roll", "end"), [(4, "G5"), (5, "G6")])
def test_a_neutrals_caltrops_take_3_off_a_charge(roll, end):
    battle = facing().armed(PARIS, CALTROPS)
    battle.do(Charge("G5", "G7"), 4, roll)
    assert battle[end].seat == AJAX


def test_jackals_take_50_each_in_seat_order_while_the_bounty_lasts():
    battle = Battle("Catapult G1", "Wizard G7 1", "", "").at(Phase.SHOOTING)
    battle.armed(NESTOR, JACKAL).armed(PARIS, JACKAL).armed(HECTOR, JACKAL)
    battle.do(Shoot("G1", "G7"), 6, 6, 6, 6)
    assert (battle.coins, battle.cards(NESTOR)) == ((0, 50, 50, 0), [JACKAL])


@pytest.mark.parametrize(
    ("phase", "action"), [(Phase.HERO, Cast("G7")), (Phase.SHOOTING, Shoot("G1", "G7"))]
)
def test_ill_omen_spoils_a_spell_or_a_volley(phase, action):
    spoiled, free = facing(phase).armed(PARIS, OMEN), facing(phase)
    for battle in spoiled, free:
        battle.do(action, 4, 4, 4, 4)
    assert free["G7"].strength < spoiled["G7"].strength == 10
    spoiled.refuses(action, "acts once")


def test_double_cross_cancels_a_card_and_can_itself_be_crossed():
    battle = Battle().with_coins(0, 200).holding(AJAX, CUTPURSE, CUTPURSE).armed(PARIS, CROSS)
    battle.do(Play(CUTPURSE, HECTOR))
    assert battle.coins == (0, 200, 0)
    battle.armed(PARIS, CROSS).armed(AJAX, CROSS)
    played = of_kind(battle.do(Play(CUTPURSE, HECTOR)), Played)
    assert ([each.seat for each in played], battle.coins) == ([AJAX, PARIS, AJAX], (50, 150, 0))


def test_a_card_waits_unless_it_is_armed_against_the_one_who_acts():
    battle = facing().holding(HECTOR, CALTROPS).armed(PARIS, CALTROPS, against=HECTOR)
    battle.armed(AJAX, CALTROPS).refuses(Play(CALTROPS), "Arm it")
    assert not of_kind(battle.do(Charge("G5", "G7")), Played)


@pytest.mark.parametrize("seat", [AJAX, PARIS])
def test_arming_keeping_and_disarming_are_secret_and_possible_at_any_time(seat):
    battle = facing().holding(seat, CALTROPS)
    battle.state.just_arrived = True
    seen, preview = battle.view(HECTOR), battle.offered("charge", "G5")
    old = Held(CALTROPS)
    for new in Held(CALTROPS, armed=True), Held(CALTROPS, kept=True), Held(CALTROPS):
        assert [event.audience() for event in battle.do(Prepare(old, new), seat=seat)] == [(seat,)]
        assert battle.view(seat).hand == (new,)
        assert (battle.view(HECTOR), battle.offered("charge", "G5")) == (seen, preview)
        old = new


def test_preparing_a_card_cannot_turn_it_into_another():
    battle = Battle().holding(AJAX, SPY, OMEN)
    battle.refuses(Prepare(Held(SPY), Held(SPY, armed=True)), "not armed")
    battle.refuses(Prepare(Held(OMEN), Held(CROSS, armed=True)), "cannot be held")
    battle.refuses(Prepare(Held(OMEN), Held(OMEN, armed=True, against=AJAX)), "cannot be held")


@pytest.mark.parametrize(
    "action", [Cast("G7"), Shoot("G1", "G7"), Charge("G5", "G7"), Play(data.MARCH)]
)
def test_a_move_that_could_have_set_off_a_card_is_final_though_none_was_armed(action):
    battle = facing(Phase.HERO).holding(AJAX, data.MARCH)
    assert any(event.final for event in battle.do(action))


def test_the_active_player_chooses_a_discard_before_anything_else():
    battle = Battle().holding(AJAX, SPY, SPY, OMEN, OMEN, CROSS, AMBUSH)
    battle.refuses(EndTurn(HECTOR), "discard 1 card first")
    battle.refuses(Discard((OMEN, OMEN)), "Discard 1 card")
    battle.do(battle.step(CROSS))
    assert battle.cards(AJAX) == [SPY, SPY, OMEN, OMEN, AMBUSH]
    battle.refuses(Discard((SPY,)), "only when")
