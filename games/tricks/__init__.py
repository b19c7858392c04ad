"""Tricks: the example of docs/adding-a-game.md. It is not offered to players."""
