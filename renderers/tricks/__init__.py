"""Tricks' pictures. It has none of a hand, and so gets the plain one."""

from renderers.tricks.board import board, panel_board

__all__ = ["board", "panel_board"]
