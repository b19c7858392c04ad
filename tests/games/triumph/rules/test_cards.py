import pytest

from games.triumph import data
from games.triumph.actions import Charge, Move, Play, Prepare
from games.triumph.data import CALTROPS, CROSS, CUTPURSE, OMEN, SPY
from games.triumph.printed.events import Spied
from games.triumph.printed.pieces import Held, Phase
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle, facing, needed, of_kind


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


@pytest.mark.parametrize("seat", [AJAX, PARIS])
def test_arming_keeping_and_disarming_are_secret_and_possible_at_any_time(seat):
    battle = facing().holding(seat, CALTROPS)
    battle.state.just_arrived = True
    seen, preview = battle.view(HECTOR), battle.offered("charge", "G5")
    old = Held(CALTROPS)
    for new in Held(CALTROPS, kept=True), Held(CALTROPS, armed=True, kept=True), Held(CALTROPS):
        assert [event.audience() for event in battle.do(Prepare(old, new), seat=seat)] == [(seat,)]
        assert battle.view(seat).hand == (new,)
        assert (battle.view(HECTOR), battle.offered("charge", "G5")) == (seen, preview)
        old = new


def test_preparing_a_card_cannot_turn_it_into_another():
    battle = Battle().holding(AJAX, SPY, OMEN)
    battle.refuses(Prepare(Held(SPY), Held(SPY, armed=True)), "not armed")
    battle.refuses(Prepare(Held(OMEN), Held(CROSS, armed=True)), "cannot be held")
    battle.refuses(Prepare(Held(OMEN), Held(OMEN, armed=True, against=AJAX)), "cannot be held")
