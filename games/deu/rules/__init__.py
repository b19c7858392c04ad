"""What is legal in DEU, and what it does."""
