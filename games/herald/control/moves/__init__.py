"""The questions that make a faction's move or Control's."""
