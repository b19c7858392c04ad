"""Checking a database, and restoring one from a backup."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bot.store import backups
from bot.store.database import Transaction
from bot.store.files import UnusableDatabase, claim, explained, made_whole, read_only
from bot.store.migrating import LostDatabase, checked_format, is_outdated
from bot.store.states import DAMAGE, unpack
from games.registry import EVERY


class Health(NamedTuple):
    format: int
    outdated: bool
    running: int
    owed: int
    unloadable: list[int]
    """The running tables whose state cannot be read."""


def examine(path: Path) -> Health:
    """Check a database without changing it, which is safe while the bot runs."""
    number = checked_format(path)
    with explained(path), read_only(path) as connection:
        states = connection.execute(
            """SELECT id, game, state FROM tables
               LEFT JOIN log ON table_id = id AND number = entries - 1 WHERE status = 'running'"""
        ).fetchall()
        (owed,) = connection.execute("SELECT count(*) FROM outbox").fetchone()
        outdated = is_outdated(connection, number)
    # Outdated states are for their upgrades to read.
    unloadable = [] if outdated else [row[0] for row in states if not _loads(*row[1:])]
    return Health(number, outdated, len(states), owed, unloadable)


async def try_a_write(tx: Transaction) -> None:
    """Write the format's number over itself, which fails on a full disk as a move would."""
    (number,) = await tx.column("PRAGMA user_version")
    await tx.run(f"PRAGMA user_version = {number}")


def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in the database's place. Gives the new name of what was there, if anything."""
    try:
        examine(backup)
    except LostDatabase as error:
        raise UnusableDatabase(f"The backup {backup} is {error.how}. Try another.") from error
    if backup.resolve() == path.resolve():
        raise UnusableDatabase("That is the database itself, not a backup of it.")
    lock = claim(path)
    try:
        with explained(path), made_whole(path) as fresh:
            with read_only(backup) as source, closing(sqlite3.connect(fresh)) as copy:
                source.backup(copy)
                _carry_ids_over(path, copy)
            backups.mark(fresh)
            return _set_aside(path.resolve())
    finally:
        lock.release()


def _carry_ids_over(path: Path, copy: sqlite3.Connection) -> None:
    """Have the copy give out no number that the database has, if that can still be read."""
    with suppress(UnusableDatabase, sqlite3.Error), read_only(path) as present:
        sql = "SELECT seq, name FROM sqlite_sequence WHERE name IN ('tables', 'leagues')"
        used = present.execute(sql).fetchall()
        with copy:
            copy.executemany("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", used)


def _set_aside(path: Path) -> Path | None:
    """Rename the database with its side files, and return the new name.

    It may be too damaged to copy.
    """
    kept = backups.beside(path, "replaced") if path.exists() else None
    for suffix in ("", "-wal", "-shm"):
        file = Path(f"{path}{suffix}")
        if kept and file.exists():
            file.replace(f"{kept}{suffix}")
        else:
            file.unlink(missing_ok=True)
    return kept


def _loads(game: str, saved: bytes | None) -> bool:
    try:
        unpack(EVERY[game], saved or b"")
    except (KeyError, *DAMAGE):
        return False
    return True
