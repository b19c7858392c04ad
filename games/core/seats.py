"""Seats, and how a game's words refer to people and their words without knowing either."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

Seat: TypeAlias = int

REFEREE: Seat = -1
"""At a refereed table, this has a view and makes moves as a seat does, but does not play."""

_PLACEHOLDER = re.compile(r"(\{[@#]-?\d+(?:\.\d+)?\})")


class Names(list[str]):
    """Each seat's name, and what else a placeholder can stand for."""

    def __init__(self, names: Iterable[str], referee: str, notes: Mapping[int, str]) -> None:
        super().__init__(names)
        self.referee = referee
        self.notes = notes
        self.earlier: dict[str, str] = {}
        """The names of seats' earlier holders, by their placeholders."""


def who(seat: Seat) -> str:
    """A placeholder for the seat's name, good in any text that a game writes."""
    return f"{{@{seat}}}"


def who_then(seat: Seat, entry: int) -> str:
    """A placeholder for an earlier holder of the seat, who took it at this entry of the log."""
    return f"{{@{seat}.{entry}}}"


def quoted(note: int) -> str:
    """A placeholder for someone's own words, which come out in quotation marks."""
    return f"{{#{note}}}"


def quotes(text: str) -> bool:
    """Whether a text has a placeholder for someone's own words."""
    return "{#" in text


def seats_named(text: str) -> list[Seat]:
    """The seats that a text has placeholders for."""
    return [int(seat) for seat in re.findall(r"\{@(-?\d+)\}", text)]


def with_names(
    text: str,
    names: Sequence[str],
    rest: Callable[[str], str] = str,
    name: Callable[[str], str] = str,
) -> str:
    """Fill in the placeholders, passing names through `name` and all else through `rest`."""
    known = names if isinstance(names, Names) else Names(names, "the referee", {})
    named = {who(seat): each for seat, each in [*enumerate(known), (REFEREE, known.referee)]}
    named |= known.earlier

    def filled(part: str) -> str:
        if part in named:
            return name(named[part])
        if re.fullmatch(r"\{#\d{1,9}\}", part):
            return rest(f"“{known.notes.get(int(part[2:-1]), '…')}”")
        return rest(part)

    return "".join(map(filled, _PLACEHOLDER.split(text)))


def clockwise(first: Seat, seats: int) -> list[Seat]:
    """Every seat in turn order, starting with `first`."""
    return [(first + offset) % seats for offset in range(seats)]
