"""Random play, through a view and the move's questions, beside python-chess."""

import itertools
import random
from functools import partial

import chess

from benchmarks.timing import Rows, side_by_side
from games.core.game import AnyGame
from games.core.match import Match
from games.registry import GAMES

MOVES = 3000


def run(quick: bool) -> Rows:
    rows: Rows = []
    for game in GAMES.values():
        ours, theirs = side_by_side(partial(random_play, game), random_chess, 1 if quick else 7)
        rows.append(
            {
                "game": game.key,
                "moves_a_second": round(MOVES / ours),
                "peer_moves_a_second": round(MOVES / theirs),
                "ratio": round(theirs / ours, 2),
            }
        )
    return rows


def random_play(game: AnyGame) -> None:
    matches = (Match(game, game.seats[0], f"seed {seed}".encode()) for seed in itertools.count())
    match = next(matches)
    for _ in range(MOVES):
        match = match if match.waiting else next(matches)
        seat = match.waiting[0]
        match.play(seat, match.think("random", seat))


def random_chess() -> None:
    rng, board = random.Random(0), chess.Board()
    for _ in range(MOVES):
        if board.is_game_over():
            board.reset()
        board.push(rng.choice(list(board.legal_moves)))
