"""The printed layer, kept for people who fight with real miniatures."""
