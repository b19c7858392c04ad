"""What is legal in Phalanx, and what it does."""
