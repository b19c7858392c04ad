"""A table before its game: opening it, filling its seats, and starting."""
