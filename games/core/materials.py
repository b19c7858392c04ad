"""A group's own material, such as a roster or a deck, as the rows of a spreadsheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from games.core.seats import Seat

Row: TypeAlias = Mapping[str, Any]
"""A row's cells by column name: a `str`, an `int` in a column of numbers, or one of its choices."""


class BadRow(Exception):
    """A row that the game refuses, counted from 0.

    The reader turns that into the file's row number.
    """

    def __init__(self, index: int, cause: str) -> None:
        super().__init__(cause)
        self.index = index


@dataclass(frozen=True)
class Column:
    name: str
    aliases: tuple[str, ...] = ()
    """Other headings that people give it."""
    numbers: range | None = None
    """The range of its values, if it holds whole numbers."""
    choices: tuple[str, ...] = ()
    """The words that it may hold, if they are few. Letter case does not matter."""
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
    """The name of this kind of file, as `/upload` and `polemos check` take it."""
    title: str
    columns: tuple[Column, ...]
    most_rows: int
    template: tuple[tuple[str | int, ...], ...]
    """Rows to start from, under the columns' names."""
    spread: Callable[[Mapping[str, str]], Mapping[str, str]] = dict
    """Moves what is packed into a row's first cell, as in “2x Spearmen 120”, to its own columns."""
    action: Callable[[Sequence[Row]], object]
    """The move that brings the rows into the game. Raises BadRow, or Refused for the whole file.

    What depends on the game's state is for `apply` to refuse.
    """
    for_seats: Callable[[Mapping[Seat, Sequence[Row]]], object] | None = None
    """If each seat has its own rows, makes the move that brings in those of one seat or several."""
    is_army: bool = False
    """It has the columns `unit`, `points` and `qty`, so a list builder's export can fill it."""
    is_asked_for: Callable[[Any], bool] = lambda _view: False
    """Whether the players are asked for it in this view. They then get a form to paste it in."""
    secret: bool = False
    """Players should not read it before a game, so a saved one is not shared unless asked."""

    @property
    def for_referee(self) -> bool:
        return self.for_seats is None
