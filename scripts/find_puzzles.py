"""Find a year's puzzles in seeded games between `easy` players, and write each game's book.

Run it when a change of rules has made a puzzle false. Name games to write only their books.
"""

import gzip
import sys
from collections.abc import Iterator
from itertools import count, islice
from math import ceil
from pathlib import Path

from msgspec import Raw, Struct, json

from bot.play.puzzles import calendar
from games.core.chance import Chance
from games.core.game import AnyGame
from games.core.match import Match

DAYS = 366


def puzzle_from(game: AnyGame, seed: int) -> Struct | None:
    """The latest that one game has. Every other game is a quick one."""
    seats, views = game.seats[0], []
    match = Match(game, seats, f"puzzles {seed}".encode(), game.quick_options if seed % 2 else {})
    while match.waiting:
        views.append(match.view(match.waiting[0]))
        match.play_next(["easy"] * seats)
    chance = Chance(match.key, "puzzles")
    return next(filter(None, (game.puzzling.pose(view, chance) for view in reversed(views))), None)


def puzzles(game: AnyGame) -> Iterator[Struct]:
    """At most one from each game played, so that no two are alike."""
    return filter(None, (puzzle_from(game, seed) for seed in count()))


def book(game: AnyGame, size: int) -> bytes:
    states = [Raw(json.encode(each, order="deterministic")) for each in islice(puzzles(game), size)]
    return gzip.compress(json.encode(calendar.PuzzleBook(game.version, states)), mtime=0)


if __name__ == "__main__":
    games = calendar.games_with_puzzles()
    for game in games:
        if game.key in sys.argv or not sys.argv[1:]:
            path = Path(calendar.__file__).with_name(calendar.book_name(game))
            path.write_bytes(book(game, ceil(DAYS / len(games))))
