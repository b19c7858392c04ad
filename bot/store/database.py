"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeAlias, TypeVar

import aiosqlite
import msgspec
from filelock import BaseFileLock

from bot.store.files import claim
from bot.store.schema import migrate

T = TypeVar("T")
Rows: TypeAlias = list[sqlite3.Row]
Statement: TypeAlias = tuple[str, Sequence[object]]

PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
_AS_JSON = (list, tuple, dict, msgspec.Struct)

sqlite3.register_converter("JSON", msgspec.json.decode)


class Connection(aiosqlite.Connection):
    async def run_all(self, statements: Sequence[Statement]) -> list[Rows]:
        """In one trip to the connection's thread, which costs more than most statements do.

        Stops at the first that fails. Gives the rows of each.
        """

        def in_order() -> list[Rows]:
            return [self._conn.execute(*statement).fetchall() for statement in statements]

        rows: list[Rows] = await self._execute(in_order)  # type: ignore[no-untyped-call]
        return rows


class Transaction:
    """Inserts and updates wait, and go along with the next statement whose answer is needed."""

    def __init__(self, connection: Connection, begin: str) -> None:
        self._connection = connection
        self._waiting: list[Statement] = [(begin, ())]

    async def run(self, sql: str, *values: object) -> Rows:
        return (await self.run_each([sql], *values))[0]

    async def run_each(self, queries: Sequence[str], *values: object) -> list[Rows]:
        """Several queries that take the same values."""
        for sql in queries:
            self._add(sql, values)
        statements, self._waiting = self._waiting, []
        return (await self._connection.run_all(statements))[-len(queries) :]

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(sql, *values)]

    async def records(self, kind: type[T], sql: str, *values: object) -> list[T]:
        return [as_record(row, kind) for row in await self.run(sql, *values)]

    def insert(self, into: str, row: Mapping[str, object], *, replace: bool = False) -> None:
        """Names come from our own code, never from a user."""
        verb, marks = "REPLACE" if replace else "INSERT", ", ".join("?" * len(row))
        self._add(f"{verb} INTO {into} ({', '.join(row)}) VALUES ({marks})", row.values())

    async def inserted_id(self) -> int:
        number: int = (await self.column("SELECT last_insert_rowid()"))[0]
        return number

    def update(self, table: str, row_id: int, row: Mapping[str, object]) -> None:
        assignments = ", ".join(f"{column} = ?" for column in row)
        self._add(f"UPDATE {table} SET {assignments} WHERE id = ?", [*row.values(), row_id])

    def _add(self, sql: str, values: Iterable[object]) -> None:
        stored = [msgspec.json.encode(v).decode() if isinstance(v, _AS_JSON) else v for v in values]
        self._waiting.append((sql, stored))


def as_record(row: sqlite3.Row, kind: type[T]) -> T:
    return msgspec.convert(dict(zip(row.keys(), row, strict=True)), kind, strict=False)


class _Channel:
    """A connection and its lock. Tasks that shared one unlocked would share its transaction."""

    def __init__(self, connection: Connection, begin: str) -> None:
        self._connection = connection
        self._begin = begin
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            try:
                yield (tx := Transaction(self._connection, self._begin))
                await tx.run("COMMIT")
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
    def __init__(self, writer: Connection, reader: Connection, lock: BaseFileLock) -> None:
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


async def _connect(path: Path) -> Connection:
    opening = partial(
        sqlite3.connect, path, isolation_level=None, detect_types=sqlite3.PARSE_DECLTYPES
    )
    connection = Connection(opening, iter_chunk_size=64)
    await connection
    connection.row_factory = sqlite3.Row
    await connection.executescript(PRAGMAS)
    return connection
