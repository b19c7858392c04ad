"""The colours of a Greek vase, on a dark green table."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, int, int]

NIGHT = (20, 38, 35)
TABLE = (33, 58, 53)
RAISED = (50, 82, 74)
MIST = (160, 182, 170)
CREAM = (243, 232, 204)
WHITE = (255, 255, 255)
GOLD = (242, 190, 78)
CLAY = (214, 116, 54)
FLAME = (255, 110, 90)
BLOOD = (214, 24, 36)
WINE = (128, 30, 28)
SILVER = (214, 222, 228)
EARTH = (78, 58, 42)
MOSS = (38, 86, 48)
SEA = (30, 84, 124)
INK = (30, 26, 23)


class Livery(NamedTuple):
    """How a seat is known. The emblem serves those who cannot tell the colours apart."""

    colour: Colour
    emblem: str


LIVERIES = (
    Livery((236, 112, 94), "lion"),
    Livery((104, 178, 232), "dolphin"),
    Livery((236, 214, 120), "eagle-emblem"),
    Livery((192, 152, 228), "octopus"),
    Livery((132, 202, 128), "lyre"),
    Livery((244, 164, 76), "scorpion"),
    Livery((244, 168, 200), "grapes"),
    Livery((222, 226, 226), "amphora"),
)
"""By seat. All are light, to carry INK and to stand out from the TABLE."""
