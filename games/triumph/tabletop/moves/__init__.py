"""The questions and uploads that make a move, and a view in words."""
