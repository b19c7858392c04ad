"""Seats, and how a game's words refer to them without knowing anyone's name."""

import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

Seat: TypeAlias = int

_PLACEHOLDER = re.compile(r"(\{@\d+\})")


def who(seat: Seat) -> str:
    """A placeholder for the seat's name, good in any text that a game writes."""
    return f"{{@{seat}}}"


def with_names(text: str, names: Sequence[str], rest: Callable[[str], str] = str) -> str:
    """Put names in place of the placeholders, and pass the text between them through `rest`."""
    named = {who(seat): name for seat, name in enumerate(names)}
    return "".join(named.get(part) or rest(part) for part in _PLACEHOLDER.split(text))


def clockwise(first: Seat, seats: int) -> list[Seat]:
    """Every seat in turn order, starting with `first`."""
    return [(first + offset) % seats for offset in range(seats)]
