"""Sending the messages that the outbox says are owed."""
