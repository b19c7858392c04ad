"""Iliad's pictures."""

from renderers.iliad.board import board
from renderers.iliad.hand import hand

__all__ = ["board", "hand"]
