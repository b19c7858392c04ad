"""Speed, each figure beside a peer in the same run, and the long fault trials."""
