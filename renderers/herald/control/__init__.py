"""Herald Control's pictures."""

from renderers.herald.control.board import board
from renderers.herald.control.hand import hand
from renderers.herald.control.sheets import sheet

__all__ = ["board", "hand", "sheet"]
