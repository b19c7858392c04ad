"""The daily puzzles: which is whose day, and judging a move in one."""
