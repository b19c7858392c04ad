"""Who plays whom, and in which seat. A round is scheduled whole, so no game waits for another."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations
from math import ceil

LARGEST_DUEL_POOL = 7
LARGEST_POOL = 13
"""In a pool up to this size, all pairs of entrants can meet equally often, give or take one."""


def fewest_entrants(seats: int) -> int:
    return max(seats, 3)


def pools(entrants: Sequence[int], seats: int) -> list[Sequence[int]]:
    """Split the entrants evenly into as few pools as possible, each able to fill a table."""
    largest = LARGEST_DUEL_POOL if seats == 2 else LARGEST_POOL
    count = min(ceil(len(entrants) / largest), len(entrants) // seats)
    return [entrants[first::count] for first in range(count)]


def games(pool: Sequence[int], seats: int) -> list[list[int]]:
    """A pool's games in the order in which they should start, each as its entrants by seat."""
    size = len(pool)
    if seats == 2:
        places = _round_robin(size)
    else:
        places = [[(k + offset) % size for offset in _offsets(size, seats)] for k in range(size)]
    return [[pool[place] for place in game] for game in places]


def _round_robin(size: int) -> list[list[int]]:
    """Every pair, with each entrant in the first seat in half of their games.

    Pairs with the same sum have no player in common, so ordering by it lets games run side by side.
    """
    pairs = sorted(combinations(range(size), 2), key=lambda pair: sum(pair) % size)
    return [[a, b] if (a + b) % 2 else [b, a] for a, b in pairs]


@cache
def _offsets(size: int, seats: int) -> tuple[int, ...]:
    """The offsets that make all pairs of entrants meet as evenly as possible.

    Game k seats the entrants at k plus each offset. Two entrants then meet once for each pair of
    offsets that lie as far apart as they do.
    """

    def unevenness(offsets: tuple[int, ...]) -> int:
        meetings = Counter((a - b) % size for a, b in permutations(offsets, 2))
        return sum(count**2 for count in meetings.values())

    return min(((0, *rest) for rest in combinations(range(1, size), seats - 1)), key=unevenness)
