"""Slash commands: their names, options and descriptions."""
