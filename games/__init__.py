"""The rules of every game: no Discord, pictures, files or clock."""
