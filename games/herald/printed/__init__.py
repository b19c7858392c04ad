"""The printed economy, and the card effects that both tables use. It knows nothing of the race."""
