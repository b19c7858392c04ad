"""The database as a file: one owner at a time, and whole copies."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from bot import utc


class UnusableDatabase(Exception):
    """The message is for the operator."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"The database {path} cannot be used: {error}.") from error


def claim(path: Path) -> BaseFileLock:
    """Two bots on one database would send everything twice. The lock dies with its process."""
    lock = FileLock(f"{path.resolve()}.lock", mode=0o600, thread_local=False)
    with explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise UnusableDatabase(
                f"Another Polemos has the database {path} open. Stop it first."
            ) from None
    return lock


def keep_private(path: Path) -> None:
    """SQLite gives its side files the same mode."""
    path.touch(mode=0o600)
    path.chmod(0o600)


def read_only(path: Path) -> closing[sqlite3.Connection]:
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}.")
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def beside(path: Path, occasion: str) -> Path:
    """An unused name for a copy, such as polemos.backup-20270131-120000.db."""
    stamp = f"{path.stem}.{occasion}-{utc.moment():%Y%m%d-%H%M%S}"
    taken = len(list(path.parent.glob(f"{stamp}*.db")))
    return path.with_name(f"{stamp}{f'-{taken + 1}' if taken else ''}.db")


def back_up(path: Path, target: Path) -> None:
    """One consistent snapshot, even while the bot writes. A half-made copy never has its name."""
    if target.exists():
        raise UnusableDatabase(f"{target} already exists, and a backup never overwrites.")
    partial = target.with_name(f"{target.name}.partial")
    with explained(path), read_only(path) as source:
        try:
            partial.unlink(missing_ok=True)
            keep_private(partial)
            source.execute("VACUUM INTO ?", [str(partial)])
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
