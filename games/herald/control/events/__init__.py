"""What the factions and Control do, in words. Control hears every secret."""
