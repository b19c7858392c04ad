from games.core.ask import REVIEW
from games.phalanx.actions import Move
from tests.games.phalanx.kit import battle, tapped


def test_a_tapped_move_is_card_unit_destination_and_review():
    state, picks = battle("d4 g2", hand="F FF"), ("FF", "d4", "d6", "yes")
    assert [tapped(state, *picks[:n]).name for n in range(4)] == ["card", "unit", "to", REVIEW]
    assert tapped(state, *picks) == Move("FF", "d4", "d6")
