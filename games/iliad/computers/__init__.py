"""Iliad's computer players and its coach."""
