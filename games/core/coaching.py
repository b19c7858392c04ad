"""What a game says to someone who is learning it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

Action = TypeVar("Action")
View = TypeVar("View")


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[Action, View]):
    lessons: Mapping[str, str]
    """The lessons by key, each of at most 350 characters. Each is shown once, by itself.

    One whose key is a verb is shown when that verb is offered. One whose key is "verb question" is
    shown when that question is asked.
    """
    relevant_lessons: Callable[[View], Mapping[str, bool]]
    """Lessons' keys, the most pressing first, each with whether this position calls for it.

    These are shown before the verbs' lessons, so they also reach those who only follow hints.
    """
    explain: Callable[[View, Action], str]
    """A good move, in the words of its buttons, and why it is good."""
