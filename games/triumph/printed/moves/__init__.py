"""What the battle and the tabletop both propose to a player."""
