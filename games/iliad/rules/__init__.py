"""What is legal in Iliad, and what it does."""
