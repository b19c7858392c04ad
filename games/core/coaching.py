"""What a game says to someone who is learning it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

Action = TypeVar("Action")
View = TypeVar("View")

GOAL = "goal"


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[Action, View]):
    lessons: Mapping[str, str]
    """Each is shown the first time that it matters, in at most 350 characters.

    GOAL comes first of all. A verb's comes when the verb is first offered, and a question's,
    under "verb question", when it is first put.
    """
    explain: Callable[[View, Action], str]
    """A good move, in the words of its buttons, and why it is good."""
