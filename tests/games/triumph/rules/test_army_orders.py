import pytest

from games.triumph.actions import Advance, Charge, ChargeAll, Move, Shoot, ShootAll
from games.triumph.events.attacks import Charged, Shot
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle, of_kind


def test_an_advance_makes_its_moves_and_the_rest_hold_unless_they_are_in_contact():
    battle = Battle("Riders G3, Archers G2, Guards A1", "Guards A2", "Guards G9")
    battle.do(Advance(PARIS, (Move("G3", "G7"),)))
    assert (battle["G7"].kind, battle.printed.enemy) == ("Riders", PARIS)
    battle.refuses(Move("G2", "G3"), "acts once")
    battle.refuses(Advance(PARIS, ()), "has moved")
    battle.do(Move("A1", "C1"))
    assert battle["C1"].seat == AJAX


def test_an_advance_cannot_pass_the_rival_whom_it_makes_the_enemy():
    battle = Battle("Guards A1", "Guards M7", "Guards A3, Spearmen C2")
    battle.refuses(Advance(PARIS, (Move("A1", "C4"),)), "cannot pass|within 3")


@pytest.mark.parametrize(
    ("orders", "rule"),
    [
        (Advance(HECTOR, (Move("G5", "F4"), Move("G5", "H4"))), "acts once"),
        (Advance(HECTOR, (Move("G5", "H4"), Move("G4", "M7"))), "too far"),
        (ShootAll(HECTOR, ()), "None of your units can shoot"),
        (ShootAll(HECTOR, (Shoot("G4", "E4"),)), "must all attack"),
        (ChargeAll(HECTOR, (Charge("G5", "G7"), Charge("G4", "E4"))), "must all attack"),
        (ChargeAll(HECTOR, (Charge("G7", "G5"),)), "no unit there"),
    ],
)
def test_no_order_is_carried_out_unless_all_are_lawful(orders, rule):
    Battle("Guards G5, Archers G4", "Guards G7", "Guards E4").refuses(orders, rule)


def test_a_shot_at_a_unit_that_has_just_been_destroyed_is_dropped():
    battle = Battle("Catapult G4, Slingers G5", "Wizard G8 1").at(Phase.SHOOTING)
    volley = ShootAll(HECTOR, (Shoot("G4", "G8"), Shoot("G5", "G8")))
    (shot,) = of_kind(battle.do(volley, 6, 6, 6, 6), Shot)
    assert (len(shot.parts), battle["G8"], battle["G5"].spent) == (1, None, ())


def test_a_charge_is_dropped_once_the_last_hex_beside_its_target_is_taken():
    battle = Battle("Guards D3, Riders D4", "Guards A1, Wizard A2, Archers B1").at(Phase.CHARGE)
    charges = ChargeAll(HECTOR, (Charge("D3", "A1"), Charge("D4", "A1")))
    (charged,) = of_kind(battle.do(charges, rest=6), Charged)
    assert ([each.kind for each in charged.parts], battle["D4"].spent) == (["Guards"], ())
