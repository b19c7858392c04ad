"""DEU's computer players and its coach."""
