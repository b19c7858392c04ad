"""Herald: the trade race of Atlantis, on the economy in `printed`."""
