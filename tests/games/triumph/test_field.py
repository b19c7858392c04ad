"""Spells, movement, shooting and charges."""

import pytest

from games.triumph.actions import Advance, Cast, Charge, ChargeAll, Move, Shoot, ShootAll
from games.triumph.events import Charged, Shot
from games.triumph.geometry import DISTANCE
from games.triumph.printed.pieces import Phase
from games.triumph.rules.odds import needs
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle, of_kind


@pytest.mark.parametrize(("dice", "left"), [((2, 2, 3), 10), ((2, 3, 3), 7)])
def test_a_bolt_needs_5_and_deals_d3_with_no_save(dice, left):
    battle = Battle("Wizard G1", "Guards G7").at(Phase.HERO)
    battle.do(Cast("G7"), *dice)
    assert battle["G7"].strength == left
    battle.refuses(Cast("G7"), "acts once")


@pytest.mark.parametrize(
    ("hector", "paris", "unbinding", "warded"),
    [
        ("Wizard G7", "", 4, False),
        ("Wizard G7", "", 3, True),
        ("Wizard G8", "", 6, True),
        ("", "Wizard G7", 6, True),
    ],
)
def test_only_the_enemys_wizard_within_18_unbinds_by_rolling_higher(
    hector, paris, unbinding, warded
):
    battle = Battle("Wizard G1", hector, paris).at(Phase.HERO)
    battle.do(Cast("G1"), 3, 3, 3, unbinding)
    assert battle["G1"].warded is warded


def test_a_ward_lasts_until_its_casters_next_turn():
    battle = Battle("Wizard G1").at(Phase.HERO)
    battle.layer.turn_cards = [HECTOR]
    battle.do(Cast("G1"), 3, 3)
    battle.end()
    assert battle["G1"].warded
    battle.layer.turn_cards = [AJAX]
    battle.end()
    assert not battle["G1"].warded


@pytest.mark.parametrize(
    ("phase", "action"),
    [
        (Phase.HERO, Cast("G5")),
        (Phase.SHOOTING, Shoot("G7", "G5")),
        (Phase.CHARGE, Charge("G7", "G5")),
    ],
)
def test_a_neutral_unit_is_never_a_target(phase, action):
    Battle("Archers G7, Wizard F6", "", "Guards G5").at(phase).refuses(action, "Neutrals cannot")


def test_spells_weapons_and_charges_have_ranges():
    battle = Battle("Wizard G1, Slingers G2, Guards G3", "Guards G8")
    battle.refuses(Cast("G8"), '18"')
    battle.refuses(Shoot("G2", "G8"), 'Slings reach 12"')
    battle.refuses(Shoot("G3", "G8"), "nothing to shoot with")
    battle.refuses(Charge("G3", "G8"), '12"')


def test_a_unit_walks_once_and_can_then_shoot():
    battle = Battle("Archers G1", "Guards G8")
    battle.do(Move("G1", "G3"))
    battle.refuses(Move("G3", "G4"), "acts once")
    assert of_kind(battle.do(Shoot("G3", "G8")), Shot)


@pytest.mark.parametrize(("roll", "end"), [(2, "G3"), (3, "G4"), (6, "G5")])
def test_a_run_adds_d6_inches_and_gives_up_shooting_and_charging(roll, end):
    battle = Battle("Archers G1", "Guards G7").at(Phase.MOVEMENT)
    battle.refuses(Move("G1", "F5"), "too far")
    battle.do(Move("G1", "G5"), roll)
    battle.refuses(Shoot(end, "G7"), "ran or retreated")
    battle.refuses(Charge(end, "G7"), "ran or retreated")


def test_a_move_passes_a_neutral_but_not_an_enemy_and_stops_beside_neither():
    neutral = Battle("Riders G5", "", "Guards G7")
    neutral.refuses(Move("G5", "G6"), "enemy or a neutral")
    assert neutral.offered("move")["G9"].label == "G9"
    enemy = Battle("Riders G5", "Guards G7")
    enemy.refuses(Move("G5", "G6"), "enemy or a neutral")
    assert enemy.offered("move")["G9"].label == "G9 (run)"


@pytest.mark.parametrize("others", [("Guards G7", ""), ("", "Guards G7")])
def test_leaving_an_enemy_or_an_adjacent_neutral_is_a_retreat(others):
    battle = Battle("Slingers G6", *others)
    battle.refuses(Move("G6", "G9"), "cannot pass")
    battle.do(Move("G6", "G5"))
    battle.refuses(Shoot("G5", "G7"), "ran or retreated")


def test_all_advance_closes_to_striking_distance_and_leaves_units_in_contact():
    battle = Battle("Riders G3, Archers G2, Guards A1", "Guards A2", "Guards G9")
    battle.do(Advance(PARIS))
    away = {unit.kind: DISTANCE[unit.hex]["G9"] for unit in battle.board.army(AJAX)}
    assert (away["Riders"], away["Archers"], battle["A1"].seat) == (2, 6, AJAX)
    assert battle.layer.enemy == PARIS
    battle.refuses(Advance(PARIS), "has moved")


def test_an_attack_rolls_to_hit_to_wound_and_to_save_less_rend():
    battle = Battle("Catapult G1", "Guards G7").at(Phase.SHOOTING)
    battle.do(Shoot("G1", "G7"), *(4, 4), *(4, 4), *(5, 6))
    assert (battle["G7"].strength, battle["G7"].models, battle["G7"].losses) == (7, 4, 1)


@pytest.mark.parametrize(("here", "save"), [("G6", 4), ("I4", 3), ("G7", 3)])
def test_woods_and_the_tower_add_1_to_saves(here, save):
    battle = Battle("Archers G5", f"Guards {here}", scenario="tower")
    archers = battle["G5"]
    assert needs(battle.board, archers, archers.profile.missile, battle[here]).save == save


@pytest.mark.parametrize(("bounty", "paid"), [("nearest", 150), ("down", 100)])
def test_a_kill_pays_at_once_a_warlord_is_a_laurel_and_the_bonus_ends_the_phase(bounty, paid):
    battle = Battle("Catapult G1", "Warlord G7 1", bounty=bounty).at(Phase.SHOOTING)
    battle.do(Shoot("G1", "G7"), 6, 6, 6, 6)
    assert battle.coins == (paid + 50, 0, 0)
    battle.end()
    assert battle.coins == (paid + 100, 0, 0)


def test_all_shoot_their_best_targets_in_one_line():
    battle = Battle("Archers G4, Slingers G5", "Cyclops G7, Wizard G8 1")
    (shot,) = of_kind(battle.do(ShootAll(HECTOR)), Shot)
    assert [attack.target.hex for attack in shot.parts] == ["G8", "G8"]


@pytest.mark.parametrize(("start", "needed"), [("G5", 6), ("G4", 9), ("G3", 12)])
def test_a_charge_must_roll_3_inches_for_each_hex(start, needed):
    for roll, end in (needed - 1, start), (needed, "G6"):
        battle = Battle(f"Guards {start}", "Guards G7").at(Phase.CHARGE)
        battle.do(Charge(start, "G7"), roll // 2, roll - roll // 2)
        assert battle[end].seat == AJAX


def test_a_charge_needs_a_free_hex_and_may_end_beside_a_neutral():
    battle = Battle("Guards A4", "Guards A1, Riders B1", "Guards A2, Riders B2")
    battle.refuses(Charge("A4", "A1"), "No hex")
    battle = Battle("Guards G5", "Guards G7", "Guards F6").at(Phase.CHARGE)
    battle.do(Charge("G5", "G7"), 6, 6)
    assert {unit.seat for unit in battle.board.touching("G6", AJAX)} == {HECTOR, PARIS}


def test_all_charge_leaves_out_shooters_wizards_and_units_in_contact():
    battle = Battle("Guards G5, Archers E5, Wizard I5, Riders G8", "Guards G7")
    (charged,) = of_kind(battle.do(ChargeAll(HECTOR)), Charged)
    assert [attempt.kind for attempt in charged.parts] == ["Guards"]
