from games.phalanx.actions import Advance, Move, Obstruct
from tests.games.phalanx.kit import SIX_OBSTACLES, battle, typed


def test_squares_cards_and_rows_are_taken_as_people_type_them():
    state = battle("b4 c4 d4 e4 f4", obstacles=SIX_OBSTACLES.replace("c5", "i5"))
    assert typed(state, "move", card="ff", unit="E4", to="E 6") == Move("FF", "e4", "e6")
    for text in ("B4-E4", "b4 to e4", "b4 c4 d4 e4"):
        assert typed(state, "advance", units=text) == Advance(("b4", "c4", "d4", "e4"))
    assert typed(state, "obstacle", to="G7", **{"from": "A3"}) == Obstruct("g7", "a3")
