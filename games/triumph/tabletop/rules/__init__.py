"""What is legal and what it does, a file for each part of the rulebook."""
