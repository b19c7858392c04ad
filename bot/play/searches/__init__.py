"""Finding people a game: who is looking, and who can be seated together."""
