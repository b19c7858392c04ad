"""DEU's pictures."""

from renderers.deu.board import board
from renderers.deu.hand import hand
from renderers.deu.sheets import sheet

__all__ = ["board", "hand", "sheet"]
