"""Positions in which South wins in two against any hand, and cannot win in one."""

from tests.games.phalanx.kit import battle

WINS_IN_TWO = {
    "with a card in hand": battle("e5", "a9 a8", hand="FF FF"),
    "with a face-up card": battle("e5", "a9 a8", hand="FF"),
    "with two threats": battle("d7 g6", "b7 a1", hand="FFF FFR", face_up=["FF"]),
    "by an advance": battle("b7 c7 d7 e7 f7 g7 h7", "a4 i4", hand="Obstacle", face_up=["Obstacle"]),
    "by an obstacle and a draw": battle("e7", "a4 i4", hand="Obstacle", face_up=["FF"]),
    "by the last captures": battle("g3 g7 a1", "e6 i6", hand="FFF FF F", beaten_at=1),
}
