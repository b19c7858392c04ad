"""Creating or checking the database file, and bringing all that it holds up to this release."""

import logging
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.release import version
from bot.store import backups, upgrades
from bot.store.files import UnusableDatabase, explained, keep_private, made_whole, read_only

log = logging.getLogger(__name__)

# From SQLite's file format: the header's byte at this offset says whether a file is in WAL mode.
_WRITE_VERSION, _WAL_MODE = 18, b"\x02"


class LostDatabase(UnusableDatabase):
    def __init__(self, path: Path, how: str) -> None:
        backup = backups.latest(path)
        remedy = f"Restore the latest backup: polemos restore {backup}"
        super().__init__(
            f"The database {path} is {how}. {remedy if backup else 'No backup is beside it.'}\n"
            "To start with no games instead, move it and its daily backups away."
        )
        self.how = how


def migrations() -> list[str]:
    """The numbered scripts in order. A database's format is how many it has had."""
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def checked_format(path: Path) -> int:
    """The format number of a database. Raises if it is damaged, too new or another program's."""
    _check_no_foreign_wal(path)
    with explained(path), read_only(path) as connection:
        try:
            number: int = connection.execute("PRAGMA user_version").fetchone()[0]
            names = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
            raise LostDatabase(path, f"damaged: {error}") from error
    if number > (newest := len(migrations())):
        raise UnusableDatabase(
            f"The database {path} is from a newer release of Polemos (format {number}; this "
            f"release reads up to {newest}). Upgrade Polemos."
        )
    if verdict != "ok" or not names:
        raise LostDatabase(path, f"damaged: {' '.join(verdict.split())}" if names else "empty")
    if not (number and "outbox" in names):
        raise UnusableDatabase(f"{path} is the database of some other program.")
    return number


def _check_no_foreign_wal(path: Path) -> None:
    """Refuse a backup that was copied over a crashed database, whose `-wal` file is still there.

    SQLite would apply that file to the backup. No backup is in WAL mode until a bot has run on it.
    """
    wal = Path(f"{path.resolve()}-wal")
    with explained(path):
        if not (path.is_file() and wal.is_file() and wal.stat().st_size):
            return
        with path.open("rb") as file:
            header = file.read(_WRITE_VERSION + 1)
    if header.startswith(b"SQLite format 3") and header[_WRITE_VERSION:] != _WAL_MODE:
        raise UnusableDatabase(
            f"{wal} is left over from the database that {path.name} has replaced, and would "
            f"damage it. Move that file and {wal.name[:-3]}shm away, or use polemos restore."
        )


def check_first_run(path: Path) -> None:
    """Refuse to make a new database beside daily backups, which its own would soon replace."""
    if backups.dailies(path):
        raise LostDatabase(path, "missing")


def is_outdated(connection: sqlite3.Connection, number: int) -> bool:
    return number < len(migrations()) or bool(upgrades.due(connection))


def migrate(path: Path) -> None:
    """Create the database, or bring it up to date.

    It is backed up first. The scripts and the games' upgrades then run in one transaction.
    """
    with explained(path):
        if path.exists():
            log.info("Polemos %s opens the database %s", version(), path.absolute())
        else:
            check_first_run(path)
            log.warning(
                "Polemos %s makes a new, empty database at %s. If you had games, they are in "
                "another file: see POLEMOS_DATABASE.",
                version(),
                path.absolute(),
            )
            with made_whole(path) as new, closing(_connect(new)) as connection:
                _upgrade(connection, 0)
        number = checked_format(path)
        keep_private(path)
        backups.remove_unfinished(path)
        with closing(_connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            if is_outdated(connection, number):
                backups.back_up(path, copy := backups.beside(path, f"format-{number}"))
                log.info("Saved the backup %s, to upgrade from format %d.", copy.name, number)
                _upgrade(connection, number)
                log.info("Upgraded the database, which is now in format %d.", len(migrations()))


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None)
    connection.executescript("PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON;")
    return connection


def _upgrade(connection: sqlite3.Connection, number: int) -> None:
    scripts = migrations()
    due = ";".join(scripts[number:])
    connection.executescript(f"BEGIN; {due}; PRAGMA user_version = {len(scripts)};")
    upgrades.run(connection)
    connection.commit()
