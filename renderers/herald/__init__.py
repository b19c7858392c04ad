"""Herald's pictures."""

from renderers.herald.board import board, panel_board
from renderers.herald.foot import foot
from renderers.herald.hand import hand
from renderers.herald.sheets import sheet

__all__ = ["board", "foot", "hand", "panel_board", "sheet"]
