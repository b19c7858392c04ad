"""Creating the database file, and bringing it up to this release's format."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.store.files import UnusableDatabase, back_up, beside, explained, keep_private


def migrations() -> list[str]:
    """The numbered scripts in order. A database's format version is how many it has had."""
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > (newest := len(migrations())):
        raise UnusableDatabase(
            f"The database {path} is from a newer release of Polemos (format {version}; this "
            f"release reads up to {newest}). Upgrade Polemos."
        )
    names = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
    if names and not (version and "outbox" in names):
        raise UnusableDatabase(f"{path} is the database of some other program.")
    return version


def migrate(path: Path) -> None:
    with explained(path):
        keep_private(path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = version_of(connection, path)
            due = migrations()[version:]
            if version and due:
                back_up(path, beside(path, f"format-{version}"))
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(due, start=version + 1):
                connection.executescript(
                    f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;"
                )
