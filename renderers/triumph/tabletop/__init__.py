"""The pictures of the Triumph & Treachery tabletop."""

from renderers.triumph.tabletop.scoreboard import board
from renderers.triumph.tabletop.sheets import hand, sheet

__all__ = ["board", "hand", "sheet"]
