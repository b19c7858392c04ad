"""The pictures of the Triumph & Treachery tabletop."""

from renderers.tabletop.scoreboard import board
from renderers.tabletop.sheets import hand, sheet

__all__ = ["board", "hand", "sheet"]
