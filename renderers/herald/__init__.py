"""Herald's pictures."""

from renderers.herald.board import board
from renderers.herald.hand import hand
from renderers.herald.sheets import sheet

__all__ = ["board", "hand", "sheet"]
