"""Reasons to come back: ratings and statistics, worked out from finished tables."""
