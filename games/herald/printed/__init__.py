"""The printed economy. It knows nothing of the race, nor of any one list of goods or cards."""
