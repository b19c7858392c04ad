"""A group's own material, such as a roster or a deck, as the rows of a spreadsheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from games.core.seats import Seat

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
    seldom: bool = False
    """Most files lack it, so a reading mentions it only if it is used."""


OWNER = Column("player", ("owner", "player name"), longest=60, default="", seldom=True)
"""Whose row it is. The bot finds their seat, so that the name never reaches the game."""
QUANTITY = Column("qty", ("quantity",), numbers=range(1, 61), default=1, seldom=True)
"""How many times the row counts."""


@dataclass(frozen=True, kw_only=True)
class Material:
    key: str
    """The KIND of `polemos check`."""
    title: str
    columns: tuple[Column, ...]
    most_rows: int
    template: tuple[tuple[str | int, ...], ...]
    """Rows to start from, under the columns' names."""
    spread: Callable[[Mapping[str, str]], Mapping[str, str]] = dict
    """A row's texts by column, if the first cell can also hold others: “2x Spearmen 120”."""
    action: Callable[[Sequence[Row]], object]
    """The move that brings the rows into the game. Raises BadRow, or Refused for the whole file.

    What depends on the game's state is for `apply` to refuse.
    """
    for_seats: Callable[[Mapping[Seat, Sequence[Row]]], object] | None = None
    """If each seat has its own, the move that brings in those of one seat or several."""
    secret: bool = False
    """Players should not read it before a game, so a saved one is not shared unless asked."""

    @property
    def for_referee(self) -> bool:
        return self.for_seats is None
