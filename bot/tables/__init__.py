"""Tables: who sits where, and what a move sets in motion. Nothing here talks to Discord."""
