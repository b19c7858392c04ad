"""`/deal`, and the buttons of offers and drafts."""
