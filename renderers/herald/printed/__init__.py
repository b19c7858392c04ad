"""The parts of a picture that need only the economy, whatever its commodities are called."""
