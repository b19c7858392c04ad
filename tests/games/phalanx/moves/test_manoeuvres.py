from games.phalanx.actions import Move
from tests.games.phalanx.kit import battle, tapped


def test_a_tapped_move_is_card_unit_and_destination():
    state, picks = battle("d4 g2", hand="F FF"), ("move", "FF", "d4", "d6")
    assert [tapped(state, *picks[:n]).name for n in range(1, 4)] == ["card", "unit", "to"]
    assert tapped(state, *picks) == Move("FF", "d4", "d6")


def test_a_unit_with_one_destination_names_it_since_its_tap_makes_the_move():
    state = battle("a1 h4", obstacles="b1", hand="FF")
    assert [choice.label for choice in tapped(state, "move", "FF").choices] == ["a1 → a3", "h4"]
    assert tapped(state, "move", "FF", "a1") == Move("FF", "a1", "a3")
