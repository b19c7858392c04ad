"""What the printed rules allow and do, a file for each part."""
