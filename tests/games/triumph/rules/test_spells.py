import pytest

from games.triumph.actions import Cast
from games.triumph.printed.pieces import Phase
from tests.games.triumph.kit import AJAX, HECTOR, Battle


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
    battle.printed.turn_cards = [HECTOR]
    battle.do(Cast("G1"), 3, 3)
    battle.end()
    assert battle["G1"].warded
    battle.printed.turn_cards = [AJAX]
    battle.end()
    assert not battle["G1"].warded
