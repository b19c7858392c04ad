"""The pictures of the Triumph & Treachery tabletop."""

from renderers.triumph.tabletop.board import board, panel_board
from renderers.triumph.tabletop.foot import foot
from renderers.triumph.tabletop.hand import hand
from renderers.triumph.tabletop.sheets import sheet

__all__ = ["board", "foot", "hand", "panel_board", "sheet"]
