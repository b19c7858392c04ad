"""The daily puzzles: which one a day has, and judging a move in one."""
