"""Phalanx's pictures."""

from renderers.phalanx.cards import hand
from renderers.phalanx.table import board

__all__ = ["board", "hand"]
