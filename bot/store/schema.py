"""Creating the database file, and bringing it up to this release's format."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path


class UnusableDatabase(Exception):
    """The message is for the operator."""


def migrations() -> list[str]:
    """The numbered scripts in order. A database's format version is how many it has had."""
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def migrate(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            _upgrade(connection, path)
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"The database {path} cannot be used: {error}.") from error


def _upgrade(connection: sqlite3.Connection, path: Path) -> None:
    scripts = migrations()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(scripts):
        raise UnusableDatabase(
            f"The database {path} is from a newer release of Polemos (format {version}; this "
            f"release reads up to {len(scripts)}). Upgrade Polemos."
        )
    connection.execute("PRAGMA journal_mode = WAL")
    for number, script in enumerate(scripts[version:], start=version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
