"""The transactions that use cases run in, and what follows every change to a table."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace

from bot.model import letters
from bot.model.ids import TableId, UserId
from bot.model.ratings import Rerating
from bot.model.table import Status, Table
from bot.play import ratings
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.deals.lapsing import close_outdated
from bot.play.plans import follow_plans
from bot.play.scene import Scene, present
from bot.play.timing.clocks import set_clocks
from bot.play.timing.idleness import note_activity
from bot.play.timing.lobby_clock import follow_lobby
from bot.play.timing.round_timers import follow_round
from bot.play.venue import venue_of
from bot.store import tables
from bot.store.database import Database, Transaction


async def follow_up(change: Change, before: Table) -> None:
    """Make the planned moves that are due, tell people what has happened, and set the clocks."""
    table, venue = change.table, venue_of(change.table)
    await follow_plans(change)
    if table.entries != before.entries:
        await close_outdated(change)
        if table.status is Status.OVER:
            await venue.tell_result(change, before.entries)
        else:
            note_activity(table)
            if change.has_read_state:
                follow_round(change)
            await venue.tell_news(change, before.entries)
    if table.status is Status.LOBBY:
        await follow_lobby(change)
    set_clocks(change)
    if table.is_stalled and not before.is_stalled:
        await change.owe_the_log(table.guild_id, letters.Stalled(table.id))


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
            yield (batch := Batch(tx, follow_up))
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
            scene = await present(tx, await tables.load(tx, table_id), user_id)
        return await self.with_ratings(scene)

    async def with_ratings(self, scene: Scene) -> Scene:
        """The scene, with its `rerating` if it shows the end of its game."""
        is_the_end = scene.table.result and not scene.view.waiting
        return replace(scene, rerating=await self.rerating(scene.table)) if is_the_end else scene

    async def rerating(self, table: Table) -> Rerating:
        """The games are rated after the transaction, so that other readers need not wait."""
        if why := ratings.why_unrated(table):
            return why
        async with self.reading() as tx:
            played = await ratings.rated_games(tx, table.guild_id, table.game_key, None)
        return await ratings.changes_by(table.id, played)
