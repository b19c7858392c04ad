from games.phalanx.actions import Advance, Draw, Move, Obstruct
from games.phalanx.computers.hints import explain
from tests.games.phalanx.kit import battle, seen


def test_a_hint_names_the_move_and_what_it_does():
    def hint(action, *position, **details):
        return explain(seen(battle(*position, **details)), action)

    assert hint(Move("FF", "e7", "e9"), "e7") == "Move: play FF, from e7 to e9. It wins the game."
    assert "threatens to win next turn with FF " in hint(Move("F", "e6", "e7"), "e6", hand="F FF")
    assert "threatens" not in hint(Move("FF", "e5", "e7"), "e5", hand="FF")
    assert "cuts off an attack" in hint(Obstruct("e3"), "a9", "e4")
    assert "captures on b3" in hint(Advance(("a2", "b2", "c2", "d2")), "a2 b2 c2 d2", "b3 i9")
    assert "can win the game" in hint(Draw("FFR"), "d7", drawing=True)
