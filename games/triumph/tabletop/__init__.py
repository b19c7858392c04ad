"""The printed rules and the score, kept for people who fight with real miniatures."""
