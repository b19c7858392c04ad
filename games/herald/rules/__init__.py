"""What is legal in the race, and what it does."""
