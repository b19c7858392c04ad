"""The questions that make a move in Phalanx."""
