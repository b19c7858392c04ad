"""What a game needs if people play it in a room, and the bot only keeps its books."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from games.core.materials import Material
from games.core.stored import StoredValue


class Worded(StoredValue, frozen=True, kw_only=True):
    """An action that comes with its maker's own words, such as a referee's reason.

    The bot asks for them last and keeps them outside the game. `quoted(note)` stands for them.
    """

    asks: ClassVar[str] = "Reason"
    needs_words: ClassVar[bool] = True
    """If False, words are never asked for, and `note` stays 0 unless a command brings some."""
    note: int = 0


class Divergence(NamedTuple):
    """Two states: one after a referee's act and the moves since, and one after those moves alone.

    If one of the moves cannot be made without the act, both stop just before it.
    """

    act: Any
    wrong: Any
    right: Any


class Reversal(NamedTuple):
    """A referee's move that puts right an act which can no longer be undone."""

    action: object
    label: str
    preview: str
    """All that it will do, for the referee alone."""


@dataclass(frozen=True, kw_only=True)
class Referee:
    mode_of: str
    """The key of the online game whose rules this shares."""
    title: str
    """What the referee is called."""
    sees: str
    """What the referee may see, as the lobby states it."""
    sees_hands: bool
    """Whether the referee sees every hand. One who does cannot also hold a seat."""
    teams: tuple[str, ...] = ()
    """The seats' names, if each is held by several people."""
    materials: tuple[Material, ...] = ()
    round_of: Callable[[Any], tuple[int, str]] = lambda _view: (0, "")
    """The number and kind of the round that a view is in, for a timer."""
    reverse: Callable[[Divergence, Any], Reversal | str] = lambda _games, _now: ""
    """Given the present state too, the move to offer when an undo is refused.

    If there is no such move, it gives a sentence to add to the refusal, or "".
    """
