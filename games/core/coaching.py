"""What a game says to someone who is learning it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

Action = TypeVar("Action")
View = TypeVar("View")


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[Action, View]):
    lessons: Mapping[str, str]
    """Each is shown once, by itself, in at most 350 characters.

    A verb's comes when it is offered, and a question's, under "verb question", when it is put.
    """
    relevant_lessons: Callable[[View], Mapping[str, bool]]
    """Lessons, the most pressing first, with whether this position calls for each.

    They come before the verbs', and so reach those who follow hints and are put no questions.
    """
    explain: Callable[[View, Action], str]
    """A good move, in the words of its buttons, and why it is good."""
