"""Showing and erasing all that is stored about one person."""
