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
    rows: list[Sequence[Cell]] = [STANDINGS]
    for pool in all_pools(season):
        for each in pool.standings:
            where = pool.round, pool.number, each.place
            score = each.points, f"{each.tiebreak:g}", each.played
            withdrawn = "yes" if each.entrant.withdrawn else "no"
            rows.append((*where, each.entrant.name, *score, withdrawn))
    return rows


def games(season: Season) -> list[Sequence[Cell]]:
    """The rows of the games' file: one for each seat of each game."""
    rows: list[Sequence[Cell]] = [GAMES]
    for game in season.fixtures:
        about = game.round, game.pool, game.number + 1, game.table_id or "", _state(game)
        for seat, number in enumerate(game.entrants, start=1):
            name, points = season.entrants[number].name, game.points_of(number)
            rows.append((*about, seat, name, "" if points is None else points))
    return rows


def _state(game: Fixture) -> str:
    if game.is_settled:
        return "void" if game.void else "finished" if game.table_id else "walkover"
    return "running" if game.is_running else "to come"
