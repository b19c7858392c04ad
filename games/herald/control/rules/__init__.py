"""What is legal at Control's table, and what it does."""
