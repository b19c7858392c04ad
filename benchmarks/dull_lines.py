"""Dull ways to play, each alone against `strong`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from benchmarks.timing import Rows
from bot.cli.simulation import Simulation
from games.core.chance import Chance
from games.core.game import LENGTH, QUICK, AnyGame


def in_quick_games(
    game: AnyGame, seats: int, lines: Mapping[str, Callable[[Any, Chance], Any]], games: int
) -> Rows:
    """`easy` plays too, for comparison."""
    game = replace(game, computers={**game.computers, **lines})
    rows: Rows = []
    for line in ("easy", *lines):
        levels = [line, *["strong"] * (seats - 1)]
        tally = Simulation(game, levels, {LENGTH: QUICK}, seed=1).play(range(games))
        rows.append(
            {
                "game": game.key,
                "seats": seats,
                LENGTH: QUICK,
                "games": games,
                "against_strong": line,
                "wins": round(tally.wins[0], 3),
                "interval": tally.intervals[0],
            }
        )
    return rows
