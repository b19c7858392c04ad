"""Herald Control's pictures."""

from renderers.herald.control.table import board
from renderers.herald.control.treasuries import hand, sheet

__all__ = ["board", "hand", "sheet"]
