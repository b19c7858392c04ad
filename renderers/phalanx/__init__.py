"""Phalanx's pictures."""

from renderers.phalanx.board import board
from renderers.phalanx.hand import hand

__all__ = ["board", "hand"]
