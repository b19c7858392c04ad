"""The transactions that use cases run in, and what follows every change to a table."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from bot.model.ids import LeagueId, TableId, UserId
from bot.model.leagues import Season
from bot.model.table import Status, Table
from bot.play.change import Change
from bot.play.clocks import set_clocks
from bot.play.deals.offers import close_outdated
from bot.play.handoff import hand_off
from bot.play.lobby_clock import follow_lobby
from bot.play.plans import follow_plans
from bot.play.scene import Scene, present
from bot.store import leagues, log, people, tables
from bot.store.database import Database, Transaction
from games.core.refusal import Refused
from games.core.seats import with_names


class Batch:
    """One transaction, which can change any number of tables."""

    def __init__(self, tx: Transaction) -> None:
        self.tx = tx
        self.changes: list[Change] = []
        self.leagues: set[LeagueId] = set()
        """Those that may have changed."""

    async def season(self, league_id: LeagueId) -> Season:
        """Read a league in order to change it."""
        self.leagues.add(league_id)
        return await leagues.season(self.tx, league_id)

    @asynccontextmanager
    async def changing(self, table_id: TableId) -> AsyncIterator[Change]:
        table = await tables.load(self.tx, table_id)
        before = table.copy()
        packed = await log.packed_after(self.tx, table_id, table.entries - 1)
        change = Change(self.tx, table, await people.at_table(self.tx, table_id), packed)
        try:
            yield change
        except Refused as refusal:
            raise Refused(with_names(str(refusal), before.names)) from refusal
        await follow_plans(change)
        if table.entries != before.entries:
            await close_outdated(change)
            await hand_off(change, before.entries)
        if table.status is Status.LOBBY:
            await follow_lobby(change)
        set_clocks(change)
        await tables.save(self.tx, table, before)
        self.changes.append(change)
        if table.league and (table.result, table.voided) != (before.result, before.voided):
            self.leagues.add(table.league.id)


class Transactions:
    def __init__(
        self,
        database: Database,
        before_writing: Callable[[], Awaitable[None]] = lambda: asyncio.sleep(0),
        committed: Callable[[Batch], None] = lambda _batch: None,
    ) -> None:
        self.database = database
        self._before_writing = before_writing
        self._committed = committed

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        return self.database.reading()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Batch]:
        """Logs, states and owed messages are stored together when the block ends, or not at all."""
        await self._before_writing()
        async with self.database.writing() as tx:
            yield (batch := Batch(tx))
        self._committed(batch)

    @asynccontextmanager
    async def changing(self, table_id: TableId) -> AsyncIterator[Change]:
        async with self.writing() as batch, batch.changing(table_id) as change:
            yield change

    async def table(self, table_id: TableId) -> Table:
        async with self.reading() as tx:
            return await tables.load(tx, table_id)

    async def scene(self, table_id: TableId, user_id: UserId) -> Scene:
        async with self.reading() as tx:
            return await present(tx, await tables.load(tx, table_id), user_id)
