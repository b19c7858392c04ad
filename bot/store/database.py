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
from bot.store.migrating import migrate

Record = TypeVar("Record", bound=msgspec.Struct)

PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
_ROWS_AT_A_TIME = 100
"""Rows are converted this many at a time, so that a long log does not block the event loop."""
_AS_JSON = (list, tuple, dict, msgspec.Struct)

sqlite3.register_converter("JSON", msgspec.json.decode)


class Transaction:
    """Only `bot.store` calls these methods. Names in their SQL never come from a user."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, _stored(values)))

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(sql, *values)]

    async def count(self, sql: str, *values: object) -> int:
        """The result of a query that gives one number."""
        (number,) = await self.column(sql, *values)
        return int(number)

    async def mapping(self, sql: str, *values: object) -> dict[Any, Any]:
        """The second column of each row, by its first."""
        return {row[0]: row[1] for row in await self.run(sql, *values)}

    async def alters_a_row(self, sql: str, *values: object) -> bool:
        """Run an UPDATE or a DELETE, and say whether it found any row."""
        await self.run(sql, *values)
        return bool(await self.count("SELECT changes()"))

    async def select(self, kind: type[Record], source: str, *values: object) -> list[Record]:
        """The records whose fields are columns of `source`, which is all that follows FROM."""
        rows = await self.run(
            f"SELECT {', '.join(kind.__struct_encode_fields__)} FROM {source}", *values
        )
        records: list[Record] = []
        for count, row in enumerate(rows, start=1):
            records.append(msgspec.convert(dict(row), kind, strict=False))
            if not count % _ROWS_AT_A_TIME:
                await asyncio.sleep(0)
        return records

    async def insert(self, into: str, row: Mapping[str, object], *, replace: bool = False) -> int:
        """Gives the new row's id, if its table has ids."""
        verb, marks = "REPLACE" if replace else "INSERT", ", ".join("?" * len(row))
        sql = f"{verb} INTO {into} ({', '.join(row)}) VALUES ({marks})"
        inserted = await self._connection.execute_insert(sql, _stored(row.values()))
        return inserted[0] if inserted else 0

    async def update(
        self, table: str, row_id: int, row: Mapping[str, object], key: str = "id"
    ) -> None:
        assignments = ", ".join(f"{column} = ?" for column in row)
        await self.run(f"UPDATE {table} SET {assignments} WHERE {key} = ?", *row.values(), row_id)


class _LockedConnection:
    """A connection that one task uses at a time.

    Without the lock, tasks would share a transaction.
    """

    def __init__(self, connection: aiosqlite.Connection, begin: str) -> None:
        self._connection = connection
        self._begin = begin
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._lock, self._begun() as tx:
            yield tx

    @asynccontextmanager
    async def transaction_without_foreign_keys(self) -> AsyncIterator[Transaction]:
        async with self.idle() as outside:
            try:
                await outside.run("PRAGMA foreign_keys = OFF")
                async with self._begun() as tx:
                    yield tx
            finally:
                await outside.run("PRAGMA foreign_keys = ON")

    @asynccontextmanager
    async def _begun(self) -> AsyncIterator[Transaction]:
        try:
            await (tx := Transaction(self._connection)).run(self._begin)
            yield tx
            await self._connection.commit()
        except BaseException:
            await self._connection.rollback()
            raise

    @asynccontextmanager
    async def idle(self) -> AsyncIterator[Transaction]:
        """The connection, outside any transaction."""
        async with self._lock:
            yield Transaction(self._connection)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()


class Database:
    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, lock: BaseFileLock
    ) -> None:
        self._lock = lock
        self._writer = _LockedConnection(writer, "BEGIN IMMEDIATE")
        self._reader = _LockedConnection(reader, "BEGIN")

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
        """A transaction that stores all or nothing, and is on disk when the block is left."""
        return self._writer.transaction()

    def writing_without_foreign_keys(self) -> AbstractAsyncContextManager[Transaction]:
        """As `writing`, for putting rows back exactly as they were. No deletion cascades."""
        return self._writer.transaction_without_foreign_keys()

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        """One consistent snapshot of what has been committed."""
        return self._reader.transaction()

    async def empty_write_ahead_log(self) -> bool:
        """Wipe the copies of deleted rows that the write-ahead log still holds.

        False if another program is reading. Waiting for it would hold up every move.
        """
        async with self._writer.idle() as writer, self._reader.idle():
            (patience,) = await writer.column("PRAGMA busy_timeout")
            await writer.run("PRAGMA busy_timeout = 0")
            try:
                return await writer.column("PRAGMA wal_checkpoint(TRUNCATE)") == [0]
            finally:
                await writer.run(f"PRAGMA busy_timeout = {patience}")

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
        self._lock.release()


def row_of(record: msgspec.Struct) -> dict[str, Any]:
    """A record's fields by their stored names, which are those of its columns."""
    return dict(zip(record.__struct_encode_fields__, msgspec.structs.astuple(record), strict=True))


def _stored(values: Iterable[object]) -> list[object]:
    return [msgspec.json.encode(v).decode() if isinstance(v, _AS_JSON) else v for v in values]


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(
        path, isolation_level=None, detect_types=sqlite3.PARSE_DECLTYPES
    )
    connection.row_factory = sqlite3.Row
    await connection.executescript(PRAGMAS)
    return connection
