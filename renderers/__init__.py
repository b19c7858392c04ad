"""Pictures of views, each with the same content as text."""
