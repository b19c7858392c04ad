import pytest

from games.triumph.actions import Shoot
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import Battle


def test_an_attack_rolls_to_hit_to_wound_and_to_save_less_rend():
    battle = Battle("Catapult G1", "Guards G7").at(Phase.SHOOTING)
    battle.do(Shoot("G1", "G7"), *(4, 4), *(4, 4), *(5, 6))
    assert (battle["G7"].strength, battle["G7"].models, battle["G7"].losses) == (7, 4, 1)


@pytest.mark.parametrize(("bounty", "paid"), [("nearest", 150), ("down", 100)])
def test_a_kill_pays_at_once_a_warlord_is_a_laurel_and_the_bonus_ends_the_phase(bounty, paid):
    battle = Battle("Catapult G1", "Warlord G7 1", bounty=bounty).at(Phase.SHOOTING)
    battle.do(Shoot("G1", "G7"), 6, 6, 6, 6)
    assert battle.coins == (paid + 50, 0, 0)
    battle.end()
    assert battle.coins == (paid + 100, 0, 0)
