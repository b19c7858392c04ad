"""Phalanx's pictures."""

from renderers.phalanx.board import board, panel_board
from renderers.phalanx.foot import foot
from renderers.phalanx.hand import hand

__all__ = ["board", "foot", "hand", "panel_board"]
