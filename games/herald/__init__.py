"""Herald: the trade race of Atlantis, on the printed economy in `economy`."""
