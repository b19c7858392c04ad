"""Durable moves: beside plain sqlite3, and as tables and logs grow."""

import asyncio
import itertools
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from unittest.mock import patch

import aiosqlite

from benchmarks.timing import Rows
from bot.model.ids import TableId
from bot.play import undo
from bot.play.transactions import Transactions
from bot.play.turns import move_in_person
from bot.store.database import PRAGMAS, Database
from games.core.chance import Chance
from games.core.game import AnyGame
from games.registry import GAMES
from tests.wire.stock import start_table

ILIAD = GAMES["iliad"]


def beside_sqlite(quick: bool) -> Rows:
    with TemporaryDirectory() as folder:
        return asyncio.run(_beside_sqlite(Path(folder), 2 if quick else 10))


def at_scale(quick: bool) -> Rows:
    with TemporaryDirectory() as folder:
        return asyncio.run(_at_scale(Path(folder), quick))


async def stocked(path: Path, count: int, games: Sequence[AnyGame] = (ILIAD,)) -> Transactions:
    """Tables that have just started, with their first messages counted as sent."""
    transactions = Transactions(await Database.open(path))
    async with transactions.writing() as batch:
        for number, game in zip(range(1, count + 1), itertools.cycle(games)):
            await start_table(batch, game, number)
            batch.changes.clear()
        await batch.tx.run("DELETE FROM outbox")
        await batch.tx.run("UPDATE tables SET thread_id = lobby_id")
    return transactions


async def timed_move(transactions: Transactions, table_id: int) -> float:
    """A person's whole move: loading, rules, log, outbox, clock and commit, but not choosing it."""
    table = await transactions.table(TableId(table_id))
    user_id = table.seating.holders(table.waiting[0])[0].user_id
    view = (await transactions.scene(table.id, user_id)).view
    action = table.game.think("random", view, Chance(table.key, f"whim {table.entries}"))
    began = perf_counter()
    async with transactions.changing(table.id) as change:
        await move_in_person(change, change.player(user_id), action)
    return perf_counter() - began


async def _beside_sqlite(folder: Path, rounds: int) -> Rows:
    tables = 100
    await (await stocked(folder / "ours.db", tables)).database.close()
    shutil.copy(folder / "ours.db", folder / "peer.db")
    transactions = Transactions(await Database.open(folder / "ours.db"))
    ours = theirs = 0.0
    with closing(sqlite3.connect(folder / "peer.db", isolation_level=None)) as peer:
        peer.executescript(PRAGMAS)
        for table_id in list(range(1, tables + 1)) * rounds:
            taken, statements = await _recorded_move(transactions, table_id)
            ours += taken
            began = perf_counter()
            for statement in statements:
                peer.execute(*statement).fetchall()
            theirs += perf_counter() - began
    await transactions.database.close()
    moves = tables * rounds
    return [
        {
            "moves_a_second": round(moves / ours),
            "peer_moves_a_second": round(moves / theirs),
            "ratio": round(theirs / ours, 2),
        }
    ]


async def _recorded_move(transactions: Transactions, table_id: int) -> tuple[float, list[Any]]:
    """A move's time, and the statements of its transaction."""
    statements: list[Any] = []

    def recorded(method: Any) -> Any:
        def call(connection: aiosqlite.Connection, sql: str, values: Any) -> Any:
            statements.append((sql, values))
            return method(connection, sql, values)

        return call

    names = ("execute_fetchall", "execute_insert")
    wrapped = {name: recorded(getattr(aiosqlite.Connection, name)) for name in names}
    with patch.multiple(aiosqlite.Connection, **wrapped):
        taken = await timed_move(transactions, table_id)
    return taken, [*statements[statements.index(("BEGIN IMMEDIATE", [])) :], ("COMMIT", [])]


async def _at_scale(folder: Path, quick: bool) -> Rows:
    many, samples = (1000, 30) if quick else (10_000, 300)
    small, large = await stocked(folder / "small.db", 100), await stocked(folder / "large.db", many)
    few_times, many_times = [], []
    for number in range(samples):
        few_times.append(await timed_move(small, number % 100 + 1))
        many_times.append(await timed_move(large, number * 33 % many + 1))
    await small.database.close()
    late = 100 if quick else 1000
    for table_id, entries in ((many, 10), (many - 1, late)):
        while (await large.table(TableId(table_id))).entries < entries:
            await _move_and_take_back(large, table_id)
    early_times, late_times = [], []
    for _ in range(samples // 10):
        early_times.append(await _move_and_take_back(large, many))
        late_times.append(await _move_and_take_back(large, many - 1))
    await large.database.close()
    return [
        _compared(f"{many} tables beside 100", many_times, few_times),
        _compared(f"entry {late} of a log beside entry 10", late_times, early_times),
    ]


async def _move_and_take_back(transactions: Transactions, table_id: int) -> float:
    """No game of Iliad has 1,000 moves, so rollbacks make the log that long."""
    taken = await timed_move(transactions, table_id)
    async with transactions.changing(TableId(table_id)) as change:
        await undo.roll_back(change, 1)
    return taken


def _compared(what: str, times: list[float], peers: list[float]) -> dict[str, object]:
    ours, theirs = median(times), median(peers)
    return {
        "what": what,
        "ms": round(ours * 1000, 2),
        "peer_ms": round(theirs * 1000, 2),
        "ratio": round(ours / theirs, 2),
    }
