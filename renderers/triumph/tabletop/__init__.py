"""The pictures of the Triumph & Treachery tabletop."""

from renderers.triumph.tabletop.board import board
from renderers.triumph.tabletop.hand import hand
from renderers.triumph.tabletop.sheets import sheet

__all__ = ["board", "hand", "sheet"]
