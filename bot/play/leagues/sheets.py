"""A league as rows, for a spreadsheet."""

from collections.abc import Sequence

from bot.model.leagues import Fixture, Season
from bot.play.leagues.standings import all_pools
from bot.spreadsheets.writing import Cell

STANDINGS = (
    "round",
    "pool",
    "place",
    "player",
    "points",
    "Sonneborn-Berger",
    "played",
    "withdrawn",
)
GAMES = ("round", "pool", "game", "table", "state", "seat", "player", "points")


def standings(season: Season) -> list[Sequence[Cell]]:
    rows: list[Sequence[Cell]] = [
        (
            *(pool.round, pool.number, each.place, each.entrant.name, each.points),
            *(f"{each.tiebreak:g}", each.played, "yes" if each.entrant.withdrawn else "no"),
        )
        for pool in all_pools(season)
        for each in pool.standings
    ]
    return [STANDINGS, *rows]


def games(season: Season) -> list[Sequence[Cell]]:
    """The rows of the games' file: one for each seat of each game."""
    rows: list[Sequence[Cell]] = [
        (
            *(game.round, game.pool, game.number + 1, game.table_id or "", _state(game)),
            *(seat, season.entrants[number].name, "" if points is None else points),
        )
        for game in season.fixtures
        for seat, number in enumerate(game.entrants, start=1)
        for points in [game.points_of(number)]
    ]
    return [GAMES, *rows]


def _state(game: Fixture) -> str:
    if game.is_settled:
        return "void" if game.void else "finished" if game.table_id else "walkover"
    return "running" if game.is_running else "to come"
