"""A lobby's message, and what a lobby tells one person."""
