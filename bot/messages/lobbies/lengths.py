"""How long a lobby's game usually takes, from `scripts/measure_lengths.py`."""

from functools import cache
from importlib.resources import files

from msgspec import json

from bot.model.table import Table
from games.core.game import LENGTH, QUICK, AnyGame, Option, Options
from games.core.words import counted


def usual_length(table: Table) -> str:
    game = table.game
    seats = max(table.seating.size, game.seats[0])
    days, *planned = measured()[setup_name(game, seats, game.settings(table.options))]
    sooner = f", or {counted(round(planned[0]), 'day')} with plans" if planned else ""
    usual = counted(round(days), "day")
    text = f"Usually about **{usual}** for {seats} people who look in twice a day{sooner}."
    if game.has_quick_version and game.settings(table.options)[LENGTH] != QUICK:
        text += f" The quick game takes about {quick_days(game, seats)}."
    return text


def quick_days(game: AnyGame, seats: int) -> str:
    days, *_ = measured()[setup_name(game, seats, game.settings(game.quick_options))]
    return counted(round(days), "day")


def players_and_days(game: AnyGame) -> str:
    return f"{game.seat_range} players · about {quick_days(game, game.seats[0])} with people"


def bearing_on_length(game: AnyGame) -> list[Option]:
    return [option for option in game.options if option.key == LENGTH or option.quick]


def setup_name(game: AnyGame, seats: int, options: Options) -> str:
    chosen = (f"{option.key}={options[option.key]}" for option in bearing_on_length(game))
    return " ".join([game.key, str(seats), *chosen])


@cache
def measured() -> dict[str, list[float]]:
    """Median days for each setup: without plans, and then with them if its game has any."""
    return json.decode(
        files(__package__).joinpath("lengths.json").read_bytes(), type=dict[str, list[float]]
    )
