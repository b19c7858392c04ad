"""Leagues: signing up, the schedule, opening its games, and the standings."""
