"""Control: the books of a megagame that people play in a room."""
