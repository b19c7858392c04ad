"""Herald Control: the accounts of a megagame that people play in a room."""
