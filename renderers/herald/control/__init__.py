"""Herald Control's pictures."""

from renderers.herald.control.board import board, panel_board
from renderers.herald.control.foot import foot
from renderers.herald.control.hand import hand
from renderers.herald.control.sheets import sheet

__all__ = ["board", "foot", "hand", "panel_board", "sheet"]
