"""Distinct types for the numbers that name people and tables."""

from typing import NewType

UserId = NewType("UserId", int)
TableId = NewType("TableId", int)

NO_TABLE = TableId(0)
