import pytest

from games.triumph.actions import Charge
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle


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
