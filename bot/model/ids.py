"""Distinct types for the numbers that name people, tables and leagues."""

import secrets
from typing import NewType

UserId = NewType("UserId", int)
TableId = NewType("TableId", int)
LeagueId = NewType("LeagueId", int)

ANY_DELETED = UserId(-1)
"""Stands for anyone who has had their data deleted, where it matters that it was a person."""
NO_TABLE = TableId(0)
NO_SERVER = 0
"""The server of a private table."""


def random_id() -> int:
    """An id for an offer or a whisper. Counting up would show how many others have been made."""
    return secrets.randbelow(10**15 - 1) + 1
