"""Plain records of what is stored. Nothing here reads or writes anything."""
