"""Finding a player's clear mistakes. A reviewer is given only the view that the player had."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from games.core.chance import Chance

Action = TypeVar("Action")
View = TypeVar("View")

MOST_MOMENTS = 3


class Judgement(NamedTuple):
    """Why one move is clearly better than another."""

    loss: float
    """How much better, in the game's own measure. It ranks mistakes, and is never shown."""
    reason: str
    topics: frozenset[str]
    """What the mistake is about. Two that share a topic are the same mistake made again."""


@dataclass(frozen=True, kw_only=True)
class Reviewer(Generic[Action, View]):
    alternative: Callable[[View, Action, Chance], Action | None]
    """The best move that it finds, or None if the move played is of a kind that it skips."""
    judge: Callable[[View, Action, Action, Chance], Judgement | None]
    """Compare the move played with another. None unless the other is clearly better."""
    worth_showing: float
    """The least loss that is shown. It is above what `judge` asks, to leave room for luck."""
    describe: Callable[[View, Action], str]
    """A move in the words of its buttons."""


class Mistake(NamedTuple, Generic[Action]):
    played: Action
    better: Action
    judgement: Judgement


def examine(
    reviewer: Reviewer[Action, View], view: View, played: Action, key: bytes
) -> Mistake[Action] | None:
    """The mistake, if two seeds agree that there is one.

    Neither is the seed that chose the better move, since the best of many looks better than it is.
    """
    better = reviewer.alternative(view, played, Chance(key, "search"))
    if better is None or better == played:
        return None
    judgements = []
    for seed in ("first", "second"):
        judgement = reviewer.judge(view, played, better, Chance(key, seed))
        if judgement is None or judgement.loss < reviewer.worth_showing:
            return None
        judgements.append(judgement)
    return Mistake(played, better, min(judgements, key=lambda each: each.loss))


def worst(mistakes: Mapping[int, Mistake[Action]]) -> dict[int, Mistake[Action]]:
    """The costliest few that are about different things. Keys give the order of play."""
    chosen: list[int] = []
    topics: set[str] = set()
    for number in sorted(mistakes, key=lambda number: (-mistakes[number].judgement.loss, number)):
        if topics.isdisjoint(mistakes[number].judgement.topics):
            chosen.append(number)
        topics |= mistakes[number].judgement.topics
    return {number: mistakes[number] for number in sorted(chosen[:MOST_MOMENTS])}
