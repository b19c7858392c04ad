"""Whole copies of the database, each marked so that a bot started on one knows it."""

import logging
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from bot import utc
from bot.store.files import UnusableDatabase, explained, made_whole, read_only

log = logging.getLogger(__name__)

MARK = 0x506F4261
"""The SQLite application id that marks a file as a backup.

It needs no table, so it suits any format.
"""

_TARGETS_FAULTS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)


def beside(path: Path, occasion: str) -> Path:
    """An unused name for a copy, such as polemos.backup-20270131-120000.db."""
    stamp = f"{path.stem}.{occasion}-{utc.moment():%Y%m%d-%H%M%S}"
    taken = len(_named(path, re.escape(stamp) + r"(-\d+)?"))
    return path.with_name(f"{stamp}{f'-{taken + 1}' if taken else ''}.db")


def back_up(path: Path, target: Path) -> None:
    """Copy the database as one consistent snapshot, even while the bot writes."""
    if target.exists():
        raise UnusableDatabase(f"{target} already exists, and a backup never overwrites.")
    with explained(path), read_only(path) as source:
        if not source.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise UnusableDatabase(f"The database {path} is empty.")
        with _writing(target), made_whole(target) as copy:
            source.execute("VACUUM INTO ?", [str(copy)])
            mark(copy)


def take_daily(path: Path, today: datetime, kept: int) -> None:
    """Take today's backup if there is none, and keep only the last `kept`.

    The copies made for upgrades and restores expire with them.
    """
    target = path.with_name(f"{path.stem}.daily-{today:%Y%m%d}.db")
    if not target.exists():
        back_up(path, target)
        log.info("Saved the daily backup %s.", target.name)
        with _writing(target):
            others = sorted((each for each in dailies(path) if each < target), reverse=True)
            for old in others[kept - 1 :]:
                for each in _made_before(path, day=old.stem[-8:]):
                    each.unlink()
                old.unlink()


def remove_unfinished(path: Path) -> None:
    """Delete the half-written copies that a killed bot has left, which would keep deleted data."""
    for file in path.parent.glob("*.db.partial*"):
        if file.name.startswith((f"{path.stem}.daily-", f"{path.stem}.format-")):
            file.unlink()


def dailies(path: Path) -> list[Path]:
    return _named(path, re.escape(path.stem) + r"\.daily-\d{8}")


def latest(path: Path) -> Path | None:
    """The newest of the backups beside the database."""
    found = _named(path, re.escape(path.stem) + r"\.(daily|backup|format)-[\d-]+")
    return max(found, key=lambda file: file.stat().st_mtime, default=None)


def mark(copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        connection.execute(f"PRAGMA application_id = {MARK}")


def _made_before(path: Path, day: str) -> list[Path]:
    """The copies made for an upgrade or a restore before this day.

    They must expire as backups do.
    """
    pattern = re.escape(path.stem) + r"\.(?:format-\d+|replaced)-(\d{8})-[\d-]+\.db(-wal|-shm)?"
    found = ((file, re.fullmatch(pattern, file.name)) for file in path.parent.iterdir())
    return [file for file, match in found if match and match[1] < day]


def _named(path: Path, stem: str) -> list[Path]:
    return [file for file in path.parent.glob("*.db") if re.fullmatch(stem, file.stem)]


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        if (
            isinstance(error, sqlite3.Error)
            and error.sqlite_errorcode & 0xFF not in _TARGETS_FAULTS
        ):
            raise
        cause = error.strerror if isinstance(error, OSError) else error
        raise UnusableDatabase(f"The backup {target} cannot be written: {cause}.") from error
