"""DEU's pictures."""

from renderers.deu.board import board, panel_board
from renderers.deu.foot import foot
from renderers.deu.hand import hand
from renderers.deu.sheets import sheet

__all__ = ["board", "foot", "hand", "panel_board", "sheet"]
