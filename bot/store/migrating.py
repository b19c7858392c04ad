"""Creating the database file, and bringing all that it holds up to this release."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.store import upgrades
from bot.store.files import UnusableDatabase, back_up, beside, explained, keep_private


def migrations() -> list[str]:
    """The numbered scripts in order. A database's format is how many it has had."""
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    number: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if number > (newest := len(migrations())):
        raise UnusableDatabase(
            f"The database {path} is from a newer release of Polemos (format {number}; this "
            f"release reads up to {newest}). Upgrade Polemos."
        )
    names = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
    if names and not (number and "outbox" in names):
        raise UnusableDatabase(f"{path} is the database of some other program.")
    return number


def is_outdated(connection: sqlite3.Connection, path: Path) -> bool:
    return format_of(connection, path) < len(migrations()) or bool(upgrades.due(connection))


def migrate(path: Path) -> None:
    """A backup first; then the scripts and the games' upgrades, all in one transaction."""
    with explained(path):
        keep_private(path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            number, scripts = format_of(connection, path), migrations()
            connection.execute("PRAGMA journal_mode = WAL")
            if not is_outdated(connection, path):
                return
            if number:
                back_up(path, beside(path, f"format-{number}"))
            connection.executescript(
                f"""PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON;
                    BEGIN; {";".join(scripts[number:])};
                    PRAGMA user_version = {len(scripts)};"""
            )
            upgrades.run(connection)
            connection.commit()
