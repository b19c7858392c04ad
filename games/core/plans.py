"""Moves chosen ahead of one's turns. All of a plan is decided from its owner's view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from games.core.events import Event
from games.core.stored import StoredValue
from games.core.verbs import Verbs

Action = TypeVar("Action")
View = TypeVar("View")

MOST_MOVES = 5
FULL = f"A plan holds at most {MOST_MOVES} moves."


class Planned(StoredValue, Generic[Action], frozen=True):
    """One turn of a plan. If one of its actions ends the game, the rest are not made."""

    actions: tuple[Action, ...]
    when: str = ""
    """A condition, in the game's own terms. Without one it is made when its turn comes."""


Plan: TypeAlias = tuple[Planned[Action], ...]


@dataclass(frozen=True, kw_only=True)
class Planning(Generic[Action, View]):
    """`kept` and `due` stop a plan by raising Refused, with the reason for its owner."""

    foresee: Callable[[View, Plan[Action]], View]
    """The position as the plan would leave it if no rival moved, with its owner up."""
    verbs: Callable[[Plan[Action]], Verbs[View, Planned[Action]]]
    """What can be added to a plan, asked from that position."""
    kept: Callable[[Plan[Action], View, View, Sequence[Event]], Plan[Action]]
    """What is left of a plan after any move, given the views before and after it and its events."""
    due: Callable[[Plan[Action], View], Planned[Action] | None]
    """The turn of a plan to be made now that its owner is up, if any. It must be legal."""
    describe: Callable[[Planned[Action]], str]
    suggest: Callable[[View, Callable[[View], Action]], Plan[Action]]
    """The plan of a computer, given how it chooses a move."""


def without(plan: Plan[Any], made: Planned[Any]) -> Plan[Any]:
    place = plan.index(made)
    return plan[:place] + plan[place + 1 :]
