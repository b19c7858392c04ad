"""The printed economy, and the card effects that the race and Control both use."""
