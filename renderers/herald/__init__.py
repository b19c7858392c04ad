"""Herald's pictures."""

from renderers.herald.chronicles import sheet
from renderers.herald.hands import hand
from renderers.herald.table import board

__all__ = ["board", "hand", "sheet"]
