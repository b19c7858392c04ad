"""The way in to every table: look at one, or change it in a transaction."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.clocks.pace import wind
from bot.store import tables
from bot.store.database import Database, Transaction
from bot.tables.handoff import hand_off
from bot.tables.player import UserId
from bot.tables.queueing import play_queued
from bot.tables.scene import Scene, present
from bot.tables.sitting import Sitting
from bot.tables.table import Table, TableId
from games.core.refusal import Refused
from games.core.seats import with_names


class Round:
    """One transaction that goes round any number of tables."""

    def __init__(self, tx: Transaction) -> None:
        self.tx = tx
        self.sittings: list[Sitting] = []

    @asynccontextmanager
    async def at(self, table_id: TableId) -> AsyncIterator[Sitting]:
        table, persons, packed = await tables.load_for_a_move(self.tx, table_id)
        before = table.copy()
        sitting = Sitting(self.tx, table, persons, packed)
        try:
            yield sitting
        except Refused as refusal:
            raise Refused(with_names(str(refusal), before.names)) from refusal
        await play_queued(sitting)
        if table.entries != before.entries:
            await hand_off(sitting)
        wind(sitting)
        await tables.save(self.tx, table, before)
        self.sittings.append(sitting)


class Hall:
    def __init__(self, database: Database, committed: Callable[[Sitting], None]) -> None:
        self.database = database
        self._committed = committed

    @asynccontextmanager
    async def round(self) -> AsyncIterator[Round]:
        """Logs, states and owed messages are stored together when the block ends, or not at all."""
        async with self.database.writing() as tx:
            yield (made := Round(tx))
        for sitting in made.sittings:
            self._committed(sitting)

    @asynccontextmanager
    async def change(self, table_id: TableId) -> AsyncIterator[Sitting]:
        async with self.round() as visits, visits.at(table_id) as sitting:
            yield sitting

    async def table(self, table_id: TableId) -> Table:
        async with self.database.reading() as tx:
            return await tables.load(tx, table_id)

    async def scene(self, table_id: TableId, user_id: UserId) -> Scene:
        async with self.database.reading() as tx:
            return await present(tx, await tables.load(tx, table_id), user_id)
