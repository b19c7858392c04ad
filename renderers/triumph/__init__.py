"""Triumph & Treachery's pictures."""

from renderers.triumph.sheets import hand, sheet
from renderers.triumph.table import board

__all__ = ["board", "hand", "sheet"]
