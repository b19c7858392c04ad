from games.triumph.actions import Advance
from games.triumph.geometry import DISTANCE
from tests.games.triumph.kit import AJAX, PARIS, Battle


def test_all_advance_closes_to_striking_distance_and_leaves_units_in_contact():
    battle = Battle("Riders G3, Archers G2, Guards A1", "Guards A2", "Guards G9")
    battle.do(Advance(PARIS))
    away = {unit.kind: DISTANCE[unit.hex]["G9"] for unit in battle.board.army(AJAX)}
    assert (away["Riders"], away["Archers"], battle["A1"].seat) == (2, 6, AJAX)
    assert battle.printed.enemy == PARIS
    battle.refuses(Advance(PARIS), "has moved")
