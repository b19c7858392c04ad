"""The questions that make a move in the race."""
