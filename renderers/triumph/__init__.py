"""Triumph & Treachery's pictures."""

from renderers.triumph.board import board
from renderers.triumph.hand import hand
from renderers.triumph.sheets import sheet

__all__ = ["board", "hand", "sheet"]
