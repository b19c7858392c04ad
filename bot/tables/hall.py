"""The way in to every table: look at one, or change it in a transaction."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from copy import deepcopy

from bot.store import tables
from bot.store.database import Database
from bot.tables.handoff import hand_off
from bot.tables.scene import Scene, present
from bot.tables.sitting import Sitting
from bot.tables.table import Table, TableId, UserId
from games.core.refusal import Refused
from games.core.seats import with_names


class Hall:
    def __init__(self, database: Database, committed: Callable[[Sitting], None]) -> None:
        self.database = database
        self._committed = committed

    @asynccontextmanager
    async def change(self, table_id: TableId) -> AsyncIterator[Sitting]:
        """Log, state and owed messages are stored together when the block ends, or not at all."""
        async with self.database.writing() as tx:
            table = await tables.load(tx, table_id)
            before = deepcopy(table)
            sitting = Sitting(tx, table)
            try:
                yield sitting
            except Refused as refusal:
                raise Refused(with_names(str(refusal), before.names)) from refusal
            if table.entries != before.entries:
                await hand_off(sitting)
            await tables.save(tx, table, before)
        self._committed(sitting)

    async def table(self, table_id: TableId) -> Table:
        async with self.database.reading() as tx:
            return await tables.load(tx, table_id)

    async def scene(self, table_id: TableId, user_id: UserId) -> Scene:
        async with self.database.reading() as tx:
            return await present(tx, await tables.load(tx, table_id), user_id)
