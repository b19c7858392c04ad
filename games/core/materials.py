"""A group's own material, such as a roster or a deck, as the rows of a spreadsheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

Row: TypeAlias = Mapping[str, Any]
"""By column name: a `str`, an `int` for a column of numbers, or the value of one of `choices`."""


class BadRow(Exception):
    """Counted from 0 among the rows given. The reader turns that into the file's own row number."""

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index


@dataclass(frozen=True)
class Column:
    name: str
    aliases: tuple[str, ...] = ()
    """Other headings that people give it."""
    numbers: range | None = None
    """If it holds whole numbers, which."""
    choices: tuple[str, ...] = ()
    """If it holds one of a few words, which. Letter case does not matter."""
    longest: int = 40
    default: str | int | None = None
    """What an empty cell or a missing column means. With None, it is required."""


@dataclass(frozen=True, kw_only=True)
class Material:
    key: str
    """The KIND of `polemos check`."""
    title: str
    columns: tuple[Column, ...]
    most_rows: int
    template: tuple[tuple[str | int, ...], ...]
    """Rows to start from, under the columns' names."""
    action: Callable[[Sequence[Row]], object]
    """The move that brings the rows into the game. Raises BadRow, or Refused for the whole file.

    What depends on the game's state is for `apply` to refuse.
    """
    for_referee: bool = True
    """Otherwise each seat brings its own."""
