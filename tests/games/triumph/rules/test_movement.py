import pytest

from games.triumph.actions import Charge, Move, Shoot
from games.triumph.events.attacks import Shot
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import Battle, of_kind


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
