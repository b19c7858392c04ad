"""A Paychest as its number and its stacks of tokens. It needs no field."""

from games.triumph.printed.data import Token
from games.triumph.printed.rules.paychests import fewest_tokens
from renderers.kit.canvas import Canvas
from renderers.kit.palette import CLAY, GOLD, INK, SILVER

WIDTH = 324

_NUMBER = 96
_COINS = {Token.GOLD: (GOLD, 40), Token.SILVER: (SILVER, 35), Token.BRASS: (CLAY, 30)}
"""Each has a size of its own, for those who cannot tell the metals apart."""
_INGOT = ((-22, -10), (22, -10), (29, 10), (-29, 10))
_INGOT_FACE = ((-20, -8), (20, -8), (26, 8), (-26, 8))
_PITCH = 9
_INGOTS_SHOWN = 3


def draw(canvas: Canvas, paychest: int, left: int, y: int) -> None:
    canvas.text(str(paychest), (left + _NUMBER, y), 36, GOLD, align="right", width=_NUMBER)
    tokens(canvas, paychest, left + _NUMBER + 10, y)


def tokens(canvas: Canvas, paychest: int, left: int, y: int) -> None:
    for token, count in fewest_tokens(paychest).items():
        if token is Token.INGOT:
            left += _ingots(canvas, min(count, _INGOTS_SHOWN), left, y)
        else:
            left += _coins(canvas, token, count, left, y)


def _ingots(canvas: Canvas, count: int, left: int, y: int) -> int:
    for level in range(count):
        centre = left + 29, y + 11 - 11 * level
        canvas.polygon(centre, _INGOT, INK)
        canvas.polygon(centre, _INGOT_FACE, GOLD)
    return 60


def _coins(canvas: Canvas, token: Token, count: int, left: int, y: int) -> int:
    """A stack that has been pushed over, so that every coin can be counted."""
    metal, diameter = _COINS[token]
    for place in range(count):
        centre = left + diameter // 2 + _PITCH * place, y
        for size, colour in ((0, INK), (4, metal), (14, INK), (17, metal)):
            canvas.disc(centre, diameter - size, colour)
    return diameter + _PITCH * (count - 1) + 2
