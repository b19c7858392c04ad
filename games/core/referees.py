"""What a game needs if people play it in a room, and the bot only keeps its books."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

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
