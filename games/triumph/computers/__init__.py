"""The computer players, and the coach."""
