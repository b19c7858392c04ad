"""Triumph & Treachery's pictures."""

from renderers.triumph.board import board, panel_board
from renderers.triumph.foot import foot
from renderers.triumph.hand import hand
from renderers.triumph.sheets import sheet

__all__ = ["board", "foot", "hand", "panel_board", "sheet"]
