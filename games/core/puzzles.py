"""Puzzles: positions from which whoever is up is sure to win the game, if they play it right."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.core.chance import Chance

State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")


@dataclass(frozen=True, kw_only=True)
class Puzzling(Generic[State, Action, View]):
    """Each function is given the solver's view, so no proof can depend on a hidden card."""

    pose: Callable[[View, Chance], State | None]
    """A puzzle made from this position of a game, or None if it would not be a good one."""
    task: Callable[[View], str]
    """What is left to do."""
    primer: str
    """What someone who does not know the game needs for a first try, in two or three sentences."""
    refutation: Callable[[View, Action], str]
    """How a legal action lets the win slip, or nothing if the win is still sure after it."""
    solved: Callable[[View], View] = lambda view: view
    """The view to show once it is won, if the game's last would not show how."""
