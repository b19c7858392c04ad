"""Iliad's pictures."""

from renderers.iliad.hands import hand
from renderers.iliad.table import board

__all__ = ["board", "hand"]
