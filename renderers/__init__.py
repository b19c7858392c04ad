"""Pictures of views and of standings, each with the same content as text."""
