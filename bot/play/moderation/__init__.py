"""What a server's moderators set up, and what they can do to a table."""
