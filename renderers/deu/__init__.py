"""DEU's pictures."""

from renderers.deu.hands import hand, sheet
from renderers.deu.table import board

__all__ = ["board", "hand", "sheet"]
