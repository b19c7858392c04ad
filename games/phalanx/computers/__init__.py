"""Phalanx's computer players and its coach."""
