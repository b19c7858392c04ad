"""Each day's puzzle, from the books that `scripts/find_puzzles.py` writes beside this file."""

import gzip
from functools import cache
from importlib.resources import files

from msgspec import Raw, Struct, json

from games.core.game import AnyGame
from games.registry import GAMES


class PuzzleBook(Struct):
    version: int
    """The version of the game whose shape the states have."""
    states: list[Raw]


def games_with_puzzles() -> list[AnyGame]:
    return [game for game in GAMES.values() if game.puzzling]


def book_name(game: AnyGame) -> str:
    return f"{game.key}.json.gz"


@cache
def book_of(game: AnyGame) -> PuzzleBook:
    packed = files(__package__).joinpath(book_name(game)).read_bytes()
    return json.decode(gzip.decompress(packed), type=PuzzleBook)


def puzzle_of(day: int) -> tuple[AnyGame, Struct]:
    """The games take turns, and each starts its book again when it has come to the end."""
    games = games_with_puzzles()
    turn, place = divmod(day, len(games))
    game = games[place]
    book = book_of(game)
    saved = bytes(book.states[turn % len(book.states)])
    return game, game.load(game.upgrades_since(book.version).state(saved))
