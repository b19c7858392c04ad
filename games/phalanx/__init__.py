"""Phalanx: two armies, moved by cards, each march on the other's city-state."""
