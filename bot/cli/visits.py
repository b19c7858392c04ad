"""How many days a game takes people who each look in twice a day."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from games.core.match import MOVE_LIMIT, Match

WAKING = 6, 10
"""Each seat's player wakes at an hour in this range, the same every day."""
HALF_AWAKE = 8
"""Half of a waking day, in hours. A player looks in once in each half, at a random time."""
START = 18
"""The hour of the first day at which the game begins."""


def play_by_post(match: Match[Any, Any, Any], levels: Sequence[str]) -> float:
    """Play a match out, and return its days.

    In one visit a player does all that the game waits for.
    """
    visits = [
        visits_of_one_player(Random(match.key + bytes([seat]))) for seat in range(len(levels))
    ]
    latest = [0.0] * len(levels)
    now = float(START)
    waited_since = dict.fromkeys(match.waiting, now)
    while match.waiting and match.moves < MOVE_LIMIT:
        seat, before = match.waiting[0], match.waiting
        while latest[seat] < waited_since[seat]:
            latest[seat] = next(visits[seat])
        now = max(now, latest[seat])
        match.play_next(levels)
        if not set(match.waiting) <= set(before):
            waited_since = dict.fromkeys(match.waiting, now)
    return (now - START) / 24


def visits_of_one_player(random: Random) -> Iterator[float]:
    """The times at which one player looks in, in hours from the first midnight."""
    waking = random.uniform(*WAKING)
    for day in count():
        for half in range(2):
            yield 24 * day + waking + HALF_AWAKE * (half + random.random())
