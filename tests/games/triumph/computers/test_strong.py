import pytest

from games.core.chance import Chance
from games.triumph.actions import Cast, Charge, Discard, EndTurn, Move, Shoot
from games.triumph.data import AMBUSH, BLOODLUST, CUTPURSE, JACKAL, OMEN, SPY
from games.triumph.game import TRIUMPH
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import AJAX, HECTOR, Battle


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
    battle.layer.round = battle.layer.rounds
    assert choice(battle) == Move("G5", "G7")


def test_it_discards_its_worst_card():
    battle = Battle().holding(AJAX, BLOODLUST, CUTPURSE, SPY, JACKAL, OMEN, AMBUSH)
    assert choice(battle) == Discard((SPY,))
