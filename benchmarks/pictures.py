"""Each game's busiest panel, beside a chess board with as many pixels."""

from functools import partial
from math import isqrt
from typing import Any

import cairosvg
import chess
import chess.svg

from benchmarks.timing import Rows, side_by_side
from bot.model.tenures import COMPUTER_NAMES
from games.core.game import AnyGame
from games.core.match import Match
from games.registry import GAMES
from renderers.kit.canvas import WIDTH
from renderers.renderer import Picture, panel_picture


def run(quick: bool) -> Rows:
    rows: Rows = []
    for game in GAMES.values():
        draw = partial(panel, game)
        views = positions(game, 1 if quick else 3)[:: 10 if quick else 2]
        view = max(views, key=lambda view: len(draw(view).png))
        picture = draw(view)
        peer = partial(chess_board, isqrt(WIDTH * picture.height))
        ours, theirs = side_by_side(partial(draw, view), peer, 3 if quick else 20)
        rows.append(
            {
                "game": game.key,
                "ms": round(ours * 1000, 1),
                "peer_ms": round(theirs * 1000, 1),
                "times_faster": round(theirs / ours, 1),
                "kb": len(picture.png) // 1000,
                "height": picture.height,
            }
        )
    return rows


def panel(game: AnyGame, view: Any) -> Picture:
    return panel_picture(game, view, view, COMPUTER_NAMES[: game.seats[-1]])


def positions(game: AnyGame, games: int) -> list[Any]:
    """As the seat that is up sees them."""
    views = []
    for seed in range(games):
        match = Match(game, game.seats[-1], bytes([seed]))
        while match.waiting:
            views.append(match.view(match.waiting[0]))
            match.play_next(["easy"] * game.seats[-1])
    return views


def chess_board(side: int) -> bytes:
    png: bytes = cairosvg.svg2png(chess.svg.board(chess.Board(), size=side).encode())
    return png
