"""The lobby's message."""
