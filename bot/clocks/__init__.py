"""Time at a table: paces, reminders, holidays, and what happens when it runs out."""
