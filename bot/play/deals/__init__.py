"""Negotiations: offers, their answers, and the promises made in them."""
