"""Running the games' upgrades over everything that is stored in their shapes."""

import sqlite3
import zlib
from collections.abc import Callable
from typing import Any

from msgspec import json

from bot import faults
from bot.model.ids import TableId
from bot.store.files import UnusableDatabase
from bot.store.states import DAMAGE, pack
from games.core.game import AnyGame
from games.core.upgrades import Upgrades
from games.registry import EVERY


def due(connection: sqlite3.Connection) -> list[tuple[TableId, AnyGame, int]]:
    """The tables that are stored in an earlier version of their game, each with that version."""
    found = []
    for table_id, key, version in connection.execute("SELECT id, game, version FROM tables"):
        game = EVERY.get(key)
        if game is None or version > game.version:
            raise UnusableDatabase(
                f"The database is from a newer release of Polemos (version {version} of {key}). "
                "Upgrade Polemos."
            )
        if version < game.version:
            found.append((table_id, game, version))
    return found


def run(connection: sqlite3.Connection) -> None:
    for table_id, game, version in due(connection):
        try:
            _upgrade(connection, table_id, game, game.upgrades_since(version))
        except sqlite3.Error:
            raise
        except Exception as error:
            reference = faults.report(error, f"upgrading table {table_id}")
            raise UnusableDatabase(
                f"{game.title} #{table_id} cannot be upgraded (fault {reference}). Nothing has "
                "been changed, so the release that you had still runs."
            ) from error


def _upgrade(
    connection: sqlite3.Connection, table_id: TableId, game: AnyGame, upgrades: Upgrades
) -> None:
    """Upgrade one table.

    Each result is loaded before it is saved, so a faulty upgrade stores nothing.
    """

    def rewrite(table: str, key: str, column: str, change: Callable[[Any], object]) -> None:
        mine = f"{'id' if table == 'tables' else 'table_id'} = {table_id}"
        found = f"SELECT {key}, {column} FROM {table} WHERE {mine} AND {column} IS NOT NULL"
        rows = [(change(old), each, old) for each, old in connection.execute(found)]
        connection.executemany(
            f"UPDATE {table} SET {column} = ? WHERE {mine} AND {key} = ?",
            [(new, each) for new, each, old in rows if new != old],
        )

    (begun,) = connection.execute("SELECT entries FROM tables WHERE id = ?", [table_id]).fetchone()

    def state(packed: bytes) -> bytes:
        try:
            json.decode(saved := zlib.decompress(packed))
        except DAMAGE:
            return packed  # It was damaged already, and must not keep the bot from starting.
        return pack(game.load(upgrades.state(saved)))

    def action(saved: str) -> str:
        return json.encode(game.load_action(upgrades.action(saved))).decode()

    def with_action(move: dict[str, str]) -> dict[str, str]:
        return move | {"action": action(move["action"])}

    def plan(turns: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [
            turn
            | {"actions": [json.decode(action(json.encode(a).decode())) for a in turn["actions"]]}
            for turn in turns
        ]

    def objection(old: dict[str, Any]) -> dict[str, Any]:
        return old | {"price": old["price"] and upgrades.terms(old["price"])}

    def options(chosen: dict[str, str]) -> dict[str, str]:
        upgraded = upgrades.options(chosen)
        if upgraded != game.settings(upgraded) and begun:  # A lobby has only those chosen.
            raise LookupError("An option has no value for older games.")
        return upgraded

    rewrite("log", "number", "state", state)
    rewrite("log", "number", "action", action)
    rewrite("players", "user_id", "picks", _in_json(upgrades.answers))
    rewrite("players", "user_id", "held", _in_json(with_action))
    rewrite("players", "user_id", "plan", lambda saved: saved and _in_json(plan)(saved))
    rewrite("offers", "id", "terms", _in_json(upgrades.terms))
    rewrite("offers", "id", "recorded", _in_json(upgrades.terms))
    rewrite("offers", "id", "paid", _in_json(upgrades.bundle))
    rewrite("offers", "id", "objection", _in_json(objection))
    rewrite("tables", "id", "options", _in_json(options))
    rewrite("tables", "id", "version", lambda _: game.version)


def _in_json(change: Callable[[Any], object]) -> Callable[[str], str]:
    return lambda saved: json.encode(change(json.decode(saved))).decode()
