"""Tables with a referee: their lobbies, hats, and moves that come with words or files."""
