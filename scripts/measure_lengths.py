"""Measure the days that lobbies show. Run it after changing a game's rules, options or `easy`."""

import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from bot.cli.simulation import Simulation
from bot.messages.lobbies import lengths
from games.registry import ONLINE

GAMES_EACH = 40

Setup = tuple[str, int, dict[str, str]]
"""A game's key, its seats and its options."""


def setups() -> Iterator[Setup]:
    for game in ONLINE.values():
        options = lengths.bearing_on_length(game)
        values = [[(option.key, choice.value) for choice in option.choices] for option in options]
        for seats, *chosen in product(game.seats, *values):
            yield game.key, seats, dict(chosen)


def line(setup: Setup) -> str:
    key, seats, options = setup
    game, levels = ONLINE[key], ["easy"] * seats
    days = [
        Simulation(game, levels, options, 0, planners).play(range(GAMES_EACH)).median_days
        for planners in ([(), range(seats)] if game.planning else [()])
    ]
    return f"  {json.dumps(lengths.setup_name(game, seats, options))}: {days}"


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        lines = ",\n".join(pool.map(line, setups()))
    Path(lengths.__file__).with_suffix(".json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
