"""The questions that make a move, and what a panel says of the game."""
