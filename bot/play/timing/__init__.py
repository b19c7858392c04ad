"""Time: clocks, reminders and deadlines, and what stops them."""
