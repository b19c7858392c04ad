from games.triumph.actions import ShootAll
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import HECTOR, Battle, told


def test_a_volley_says_who_shot():
    battle = Battle("Archers G4, Catapult G3", "Guards G7").at(Phase.SHOOTING)
    line = "Shooting: Ajax’s Archers and Catapult → Hector’s Guards unhurt."
    assert told(battle.do(ShootAll(HECTOR))) == [line]


def test_the_start_of_a_turn_is_marked():
    assert told(Battle().end())[-1] == "▶ Hector’s turn."
