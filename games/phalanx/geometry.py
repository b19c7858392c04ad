"""The geometry of the empty field, and of the cards' paths across it."""

from functools import cache
from itertools import accumulate
from typing import TypeAlias

from games.phalanx.data import FILES, PATH_CARDS, RANKS, Card, Square

Offset: TypeAlias = tuple[int, int]
"""Files to the right, and ranks up."""

Route: TypeAlias = tuple[Square, ...]
"""Every square of a move, from the unit's own to the one where it stops."""

PLACES = {f"{file}{rank}": (x, rank) for x, file in enumerate(FILES) for rank in RANKS}
SQUARES = tuple(PLACES)

_NAMES = {place: square for square, place in PLACES.items()}
_STEPS = {"F": (0, 1), "R": (1, 0), "L": (-1, 0)}


def shifted(square: Square, files: int, ranks: int) -> Square | None:
    """None is off the field."""
    x, y = PLACES[square]
    return _NAMES.get((x + files, y + ranks))


def rank_of(square: Square) -> int:
    return PLACES[square][1]


def distance(one: Square, other: Square) -> int:
    return sum(abs(a - b) for a, b in zip(PLACES[one], PLACES[other], strict=True))


@cache
def whole_rank(rank: int) -> tuple[Square, ...]:
    return tuple(f"{file}{rank}" for file in FILES)


@cache
def surroundings(square: Square) -> frozenset[Square]:
    """The square and the eight around it."""
    near = (shifted(square, x, y) for x in (-1, 0, 1) for y in (-1, 0, 1))
    return frozenset(filter(None, near))


def path(card: Card) -> list[Offset]:
    """Where a unit stands, before each step and after the last, with the card held upright."""
    steps = (_STEPS[letter] for letter in card)
    return list(accumulate(steps, lambda a, b: (a[0] + b[0], a[1] + b[1]), initial=(0, 0)))


@cache
def routes(card: Card, start: Square) -> dict[Square, Route]:
    """By destination: the card's quarter turns that stay on the field. It is never mirrored."""
    found = {}
    offsets = path(card)
    for _ in range(4):
        route = tuple(filter(None, (shifted(start, *offset) for offset in offsets)))
        if len(route) == len(offsets):
            found[route[-1]] = route
        offsets = [(y, -x) for x, y in offsets]
    return dict(sorted(found.items()))


@cache
def approaches(target: Square) -> tuple[tuple[Card, Square], ...]:
    """Each card and starting square whose path can end on the target."""
    return tuple((c, start) for c in PATH_CARDS for start in SQUARES if target in routes(c, start))
