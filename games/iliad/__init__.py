"""Iliad: three to five armies besiege Troy, a card at a time."""
