"""Herald Control's pictures."""

from renderers.control.table import board
from renderers.control.treasuries import hand, sheet

__all__ = ["board", "hand", "sheet"]
