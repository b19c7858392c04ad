"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite
import msgspec
from filelock import BaseFileLock

from bot.store.files import claim
from bot.store.schema import migrate

T = TypeVar("T")

PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"

sqlite3.register_converter("JSON", msgspec.json.decode)


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    def statement(self, sql: str, values: Iterable[object]) -> tuple[str, list[object]]:
        return sql, [_stored(value) for value in values]

    async def run(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(*self.statement(sql, values)))

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(sql, *values)]

    async def records(self, kind: type[T], sql: str, *values: object) -> list[T]:
        return [
            msgspec.convert(dict(row), kind, strict=False) for row in await self.run(sql, *values)
        ]

    async def insert(self, into: str, *rows: Mapping[str, object], replace: bool = False) -> int:
        """Add rows with the same columns, in one trip to the database's thread. Gives the last id.

        Names come from our own code, never from a user.
        """
        if not rows:
            return 0
        verb, marks = "REPLACE" if replace else "INSERT", f"({', '.join('?' * len(rows[0]))})"
        sql = f"{verb} INTO {into} ({', '.join(rows[0])}) VALUES {', '.join([marks] * len(rows))}"
        values = [value for row in rows for value in row.values()]
        cursor = await self._connection.execute(*self.statement(sql, values))
        return cursor.lastrowid or 0

    async def update(self, table: str, row_id: int, row: Mapping[str, object]) -> None:
        assignments = ", ".join(f"{column} = ?" for column in row)
        await self.run(f"UPDATE {table} SET {assignments} WHERE id = ?", *row.values(), row_id)


def _stored(value: object) -> object:
    is_json = isinstance(value, list | tuple | dict | msgspec.Struct)
    return msgspec.json.encode(value).decode() if is_json else value


class _Channel:
    """A connection and its lock. Tasks that shared one unlocked would share its transaction."""

    def __init__(self, connection: aiosqlite.Connection, begin: str) -> None:
        self._connection = connection
        self._begin = begin
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            try:
                await self._connection.execute(self._begin)
                yield Transaction(self._connection)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    async def run_alone(self, sql: str) -> None:
        async with self._lock:
            await self._connection.execute_fetchall(sql)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()


class Database:
    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, lock: BaseFileLock
    ) -> None:
        self._lock = lock
        self._writer = _Channel(writer, "BEGIN IMMEDIATE")
        self._reader = _Channel(reader, "BEGIN")

    @classmethod
    async def open(cls, path: Path) -> Self:
        lock = claim(path)
        try:
            await asyncio.to_thread(migrate, path)
            return cls(await _connect(path), await _connect(path), lock)
        except BaseException:
            lock.release()
            raise

    def writing(self) -> AbstractAsyncContextManager[Transaction]:
        """All or nothing, and on disk by the time the block is left."""
        return self._writer.transaction()

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        """One consistent snapshot of what has been committed."""
        return self._reader.transaction()

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds copies of deleted rows."""
        await self._writer.run_alone("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
        self._lock.release()


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(
        path, isolation_level=None, detect_types=sqlite3.PARSE_DECLTYPES
    )
    connection.row_factory = sqlite3.Row
    await connection.executescript(PRAGMAS)
    return connection
