import pytest

from games.triumph.rules.odds import needs
from tests.games.triumph.kit import Battle


@pytest.mark.parametrize(("here", "save"), [("G6", 4), ("I4", 3), ("G7", 3)])
def test_woods_and_the_tower_add_1_to_saves(here, save):
    battle = Battle("Archers G5", f"Guards {here}", scenario="tower")
    archers = battle["G5"]
    assert needs(battle.board, archers, archers.profile.missile, battle[here]).save == save
