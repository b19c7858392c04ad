"""The questions that make a move, their previews, and a view in words."""
