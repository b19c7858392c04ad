"""The database as a file: private, and with one owner at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


class UnusableDatabase(Exception):
    """The bot cannot start on this database. The message is for the operator."""


class DatabaseInUse(UnusableDatabase):
    pass


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"The database {path} cannot be used: {error}.") from error


def claim(path: Path) -> BaseFileLock:
    """Lock the database, since two bots on one would send everything twice.

    The lock ends with the process.
    """
    lock = FileLock(f"{path.resolve()}.lock", mode=0o600, thread_local=False)
    with explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise DatabaseInUse(
                f"Another Polemos has the database {path} open. Stop it first."
            ) from None
    return lock


def is_in_use(path: Path) -> bool:
    """Whether a bot is running on this database."""
    if not Path(f"{path.resolve()}.lock").exists():
        return False
    try:
        claim(path).release()
    except DatabaseInUse:
        return True
    return False


def keep_private(path: Path) -> None:
    """Let only its owner read the file. SQLite gives its side files the same mode."""
    path.touch(mode=0o600)
    path.chmod(0o600)


def read_only(path: Path) -> closing[sqlite3.Connection]:
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}.")
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


@contextmanager
def made_whole(path: Path) -> Iterator[Path]:
    """Yield an empty file to fill. If that succeeds, it replaces `path`, or what that links to."""
    path = path.resolve()
    partial = path.with_name(f"{path.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        keep_private(partial)
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
