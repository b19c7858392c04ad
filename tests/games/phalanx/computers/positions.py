"""Positions for the tests of forced wins and of the search."""

from games.core.chance import Chance
from games.phalanx.data import CITY_STATES, DECK
from games.phalanx.geometry import SQUARES, rank_of
from games.phalanx.state import Player
from tests.games.phalanx.kit import battle

WINS_IN_TWO = {
    "with a card in hand": battle("e5", "a9 a8", hand="FF FF"),
    "with a face-up card": battle("e5", "a9 a8", hand="FF"),
    "with two threats": battle("d7 e4", "b8 a1", hand="FFF FF", face_up=["FRF", "FFR"]),
    "by an advance": battle("b7 c7 d7 e7 f7 g7 h7", "a4 i4", hand="Obstacle", face_up=["Obstacle"]),
    "by an obstacle and a draw": battle("e7", "a4 i4", hand="Obstacle", face_up=["FF"]),
    "by the last captures": battle("g3 g7 a1", "e6 i6", hand="FFF FF F", beaten_at=1),
}
"""South wins in two against any hand, and cannot win in one."""


def scattered(seed):
    """A few units each, with South's far up the field. In every third, one capture wins."""
    chance, deck = Chance(b"scattered", seed), sorted(DECK.elements())
    free = [square for square in chance.shuffled(SQUARES) if square not in CITY_STATES]
    south = [square for square in free if rank_of(square) > 4][:4]
    north = [square for square in free if square not in south and rank_of(square) > 3][-3:]
    hand, theirs, face_up = ([chance.draw(deck) for _ in range(5)] for _ in range(3))
    return battle(
        " ".join(south),
        " ".join(north),
        players=[Player(hand), Player(theirs)],
        face_up=face_up,
        deck=deck,
        beaten_at=0 if seed % 3 else 2,
    )
