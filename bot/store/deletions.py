"""The record of who has had their data deleted, so that no restore brings it back.

It is in the database, and also in a file beside it, which a restore leaves alone. A database that
lacks some of the file's deletions is older than they are.
"""

import hmac
import os
import secrets
from pathlib import Path
from typing import Self

from msgspec import DecodeError, json

from bot.model.ids import UserId
from bot.store.database import Transaction, row_of
from bot.store.files import UnusableDatabase, explained, made_whole
from games.core.stored import StoredValue


class Deletion(StoredValue, frozen=True):
    key: str
    hash: str
    """Of the person's id, with the key."""
    at: int

    @classmethod
    def of(cls, user_id: UserId, at: int) -> Self:
        key = secrets.token_hex(16)
        return cls(key, _hashed(key, user_id), at)

    def is_of(self, user_id: UserId) -> bool:
        return self.hash == _hashed(self.key, user_id)


def file_beside(database: Path) -> Path:
    return database.with_name(f"{database.stem}.deletions.json")


def without_record(database: Path) -> str:
    """What the operator is told of a restore that has no such file."""
    return (
        f"There is no record of deletions at {file_beside(database)}, so data that people have "
        "deleted since this backup comes back. If you have a copy of that file, put it there "
        "while the bot is stopped."
    )


def read_file(database: Path) -> list[Deletion] | None:
    """None if there is no such file."""
    file = file_beside(database)
    try:
        with explained(database):
            return json.decode(file.read_bytes(), type=list[Deletion]) if file.exists() else None
    except DecodeError as error:
        raise UnusableDatabase(
            f"The record of deletions, {file}, is damaged: {error}. Put back a copy of it, or "
            "move it away to have it written again from the database."
        ) from error


def write_file(database: Path, deletions: list[Deletion]) -> None:
    with made_whole(file_beside(database)) as partial, partial.open("wb") as file:
        file.write(json.format(json.encode(deletions), indent=1))
        file.flush()
        os.fsync(file.fileno())


async def applied(tx: Transaction) -> list[Deletion]:
    return await tx.select(Deletion, "deletions ORDER BY at, key")


async def add(tx: Transaction, deletion: Deletion) -> None:
    await tx.insert("deletions", row_of(deletion))


def _hashed(key: str, user_id: UserId) -> str:
    return hmac.digest(key.encode(), str(user_id).encode(), "sha256").hex()
