"""Seats, and how a game's words refer to them without knowing anyone's name."""

import re
from collections.abc import Sequence
from typing import TypeAlias

Seat: TypeAlias = int

_PLACEHOLDER = re.compile(r"\{@(\d+)\}")


def who(seat: Seat) -> str:
    """A placeholder for the seat's name, good in any text that a game writes."""
    return f"{{@{seat}}}"


def with_names(text: str, names: Sequence[str]) -> str:
    return _PLACEHOLDER.sub(lambda match: names[int(match[1])], text)


def clockwise(first: Seat, seats: int) -> list[Seat]:
    """Every seat in turn order, starting with `first`."""
    return [(first + offset) % seats for offset in range(seats)]
