"""The field, the formation and the deck. All three are house versions: correct them here."""

from collections import Counter
from typing import TypeAlias

Square: TypeAlias = str
"""A file and a rank, such as 'e4'."""

Card: TypeAlias = str
"""OBSTACLE, or the steps of a path before it is turned: F forward, L and R sideways."""

FILES = "abcdefghi"
RANKS = range(1, 10)

# These three go by seat.
CITY_STATES = ("e1", "e9")
FORWARD = (1, -1)
FORMATIONS = (
    "b1 c1 d1 f1 g1 h1  b2 c2 d2 f2 g2 h2",
    "b9 c9 d9 f9 g9 h9  b8 c8 d8 f8 g8 h8",
)

UNITS = len(FORMATIONS[0].split())
QUICK_CAPTURES = 4
"""This many captures win a quick game."""

OBSTACLE = "Obstacle"
DECK = Counter(
    {
        "F": 6,
        "FF": 8,
        "FFF": 6,
        "FR": 4,
        "FL": 4,
        "FFR": 4,
        "FFL": 4,
        "FRF": 2,
        "FLF": 2,
        OBSTACLE: 8,
    }
)
CARDS = tuple(DECK)
PATH_CARDS = tuple(card for card in DECK if card != OBSTACLE)

OBSTACLES = 6
HAND = 5
FACE_UP = 5
SHORTEST_PHALANX = 4

LONGEST_LULL = 60
"""This many turns in a row without a capture end the game drawn."""
