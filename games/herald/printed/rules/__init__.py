"""What the printed rules allow, and what it does."""
