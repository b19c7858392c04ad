import pytest

from games.core.chance import Chance
from games.triumph.actions import (
    Cast,
    ChangeEnemy,
    Charge,
    Discard,
    EndTurn,
    Move,
    Play,
    Prepare,
    Shoot,
)
from games.triumph.data import AMBUSH, BLOODLUST, CUTPURSE, JACKAL, OMEN, SPY
from games.triumph.game import TRIUMPH
from games.triumph.pieces import Truce
from games.triumph.printed.pieces import Held, Phase
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, TRUCE, Battle


def choice(battle):
    return TRIUMPH.think("strong", battle.view(), Chance(b""))


def test_it_bolts_the_unit_that_it_can_finish_off():
    assert choice(Battle("Wizard G4", "Cyclops G7", "Guards E4 1")) == Cast("E4")


def test_it_shoots_for_the_kill():
    battle = Battle("Archers G4", "Spearmen G7, Riders G8 1").at(Phase.SHOOTING)
    assert choice(battle) == Shoot("G4", "G8")


@pytest.mark.parametrize(("left", "move"), [(12, EndTurn(HECTOR)), (1, Charge("A1", "A3"))])
def test_a_wizard_charges_a_cyclops_only_when_it_is_nearly_dead(left, move):
    assert choice(Battle("Wizard A1", f"Cyclops A3 {left}").at(Phase.CHARGE)) == move


def test_it_takes_the_tower_in_the_last_round():
    battle = Battle("Guards G5", "Guards A1", scenario="tower")
    battle.printed.round = battle.printed.rounds
    assert choice(battle) == Move("G5", "G7")


def test_it_discards_its_worst_card():
    battle = Battle().holding(AJAX, BLOODLUST, CUTPURSE, SPY, JACKAL, OMEN, AMBUSH)
    assert choice(battle) == Discard((SPY,))


def test_it_saves_its_best_cards_from_the_hand_limit():
    battle = Battle().holding(AJAX, BLOODLUST)
    assert choice(battle) == Prepare(Held(BLOODLUST), Held(BLOODLUST, kept=True))


def test_it_plays_a_spy_on_its_enemy_before_a_card_that_could_be_crossed():
    battle = Battle().with_coins(0, 0, 100).holding(AJAX, CUTPURSE, kept=True).holding(AJAX, SPY)
    assert choice(battle) == Play(SPY, PARIS)


def test_it_makes_the_richest_rival_its_enemy_so_that_they_roll_for_no_card():
    assert choice(Battle("Guards G7").with_coins(0, 0, 100)) == ChangeEnemy(PARIS)


def test_of_two_like_targets_it_shoots_the_leaders():
    for paychests, target in ((0, 400, 0), "G7"), ((0, 0, 400), "G1"):
        battle = Battle("Archers G4", "Guards G7 1", "Guards G1 1").with_coins(*paychests)
        battle.printed.phase = Phase.SHOOTING
        assert choice(battle) == Shoot("G4", target)


def test_it_keeps_a_truce_unless_the_other_side_has_broken_one():
    battle = Battle("Archers G4", "Guards G7 3")
    battle.deal(AJAX, HECTOR, TRUCE)
    assert choice(battle.at(Phase.SHOOTING)) == EndTurn(HECTOR)
    battle.state.broken_truces.append(Truce(0, HECTOR, AJAX))
    assert choice(battle) == Shoot("G4", "G7")
