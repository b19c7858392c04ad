"""DEU: two ancient armies wear each other down, card by card."""
