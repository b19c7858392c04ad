"""Iliad's pictures."""

from renderers.iliad.board import board, panel_board
from renderers.iliad.foot import foot
from renderers.iliad.hand import hand

__all__ = ["board", "foot", "hand", "panel_board"]
