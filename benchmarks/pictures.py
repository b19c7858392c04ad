"""Each game's busiest board, beside a chess board with as many pixels."""

from functools import partial
from io import BytesIO
from math import isqrt
from typing import Any

import cairosvg
import chess
import chess.svg
from PIL import Image

from benchmarks.timing import Rows, side_by_side
from bot.model.table import COMPUTER_NAMES
from games.core.game import AnyGame
from games.core.match import Match
from games.registry import GAMES
from renderers.renderer import renderer_for


def run(quick: bool) -> Rows:
    rows: Rows = []
    for game in GAMES.values():
        draw = partial(renderer_for(game).board, names=COMPUTER_NAMES[: game.seats[-1]])
        views = positions(game, 1 if quick else 3)[:: 10 if quick else 2]
        view = max(views, key=lambda view: len(draw(view).png))
        png = draw(view).png
        width, height = Image.open(BytesIO(png)).size
        peer = partial(chess_board, isqrt(width * height))
        ours, theirs = side_by_side(partial(draw, view), peer, 3 if quick else 20)
        rows.append(
            {
                "game": game.key,
                "ms": round(ours * 1000, 1),
                "peer_ms": round(theirs * 1000, 1),
                "times_faster": round(theirs / ours, 1),
                "kb": len(png) // 1000,
            }
        )
    return rows


def positions(game: AnyGame, games: int) -> list[Any]:
    views = []
    for seed in range(games):
        match = Match(game, game.seats[-1], bytes([seed]))
        while match.waiting:
            match.play_next(["easy"] * game.seats[-1])
            views.append(match.view(None))
    return views


def chess_board(side: int) -> bytes:
    png: bytes = cairosvg.svg2png(chess.svg.board(chess.Board(), size=side).encode())
    return png
