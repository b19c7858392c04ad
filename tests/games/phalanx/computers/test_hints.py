from games.phalanx.actions import Advance, Draw, Move, Obstruct
from games.phalanx.computers.hints import explain
from tests.games.phalanx.computers.positions import WINS_IN_TWO
from tests.games.phalanx.kit import battle, seen


def test_a_hint_names_the_move_and_what_it_does():
    def hint(action, *position, **details):
        return explain(seen(battle(*position, **details)), action)

    assert hint(Move("FF", "e7", "e9"), "e7") == "Move: play FF, from e7 to e9. Wins the game."
    assert "threatens to win next turn with FF " in hint(
        Move("F", "e6", "e7"), "e6", "f8", hand="F FF"
    )
    assert "threatens" not in hint(Move("FF", "e5", "e7"), "e5", "f8", hand="FF")
    assert "cuts off an attack" in hint(Obstruct("e3"), "a9", "e4")
    assert "Captures on b3" in hint(Advance(("a2", "b2", "c2", "d2")), "a2 b2 c2 d2", "b3 i9")
    assert "threatens to win the game" in hint(Draw("FFR"), "d7", drawing=True)


def test_a_quiet_move_has_a_reason_or_is_called_a_waiting_move():
    def hint(move, *position, hand):
        return explain(seen(battle(*position, hand=hand)), move)

    assert "capture back on a5" in hint(Move("F", "b4", "a4"), "a5 b4", "a7", hand="F F")
    assert "beside another" in hint(Move("F", "c5", "b5"), "a5 c5", hand="F")
    assert "spends only a spare F" in hint(Move("F", "b5", "a5"), "b5", hand="F F")
    assert "Breaks your phalanx" in hint(Move("F", "d4", "d5"), "a4 b4 c4 d4", hand="F")


def test_a_hint_says_when_a_play_forces_a_win_and_which_draw_it_needs():
    def hint(name):
        return explain(seen(WINS_IN_TWO[name]), Move("FF", "e5", "e7"))

    ending = "win next turn, whatever your opponent plays."
    assert hint("with a card in hand").endswith(f"to e7. You then {ending}")
    assert hint("with a face-up card").endswith(f"to e7. Then draw FF, and you {ending}")
