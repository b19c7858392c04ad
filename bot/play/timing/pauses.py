"""Stopping a table's clocks: for a moderator, while the bot is shut out, and for its downtime."""

from collections.abc import Container

from bot import utc
from bot.model.table import Pause, Table
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.venue import venue_of
from bot.store import clocks, deals, tables
from bot.store.database import Transaction


def pause(table: Table, *, by_moderator: bool) -> None:
    table.check_running()
    table.pause = Pause(utc.now(), by_moderator)


async def resume(change: Change) -> None:
    table = change.table
    if table.pause:
        await deals.delay(change.tx, table.id, utc.now() - table.pause.since)
        table.pause = None
        await venue_of(table).call_again(change)
    await change.retry_letters()


async def follow_membership(batch: Batch, guild_ids: Container[int]) -> None:
    """Pause the games of servers that the bot is not in, and resume them when it is back."""
    for table_id, guild_id, paused in await tables.running(batch.tx):
        if guild_id not in guild_ids and paused is None:
            async with batch.changing(table_id) as change:
                pause(change.table, by_moderator=False)
        elif guild_id in guild_ids and paused and not paused.by_moderator:
            async with batch.changing(table_id) as change:
                await resume(change)
                await change.announce("I am back in this server, and the game goes on.")


async def heartbeat(tx: Transaction, usual: range) -> int:
    """Note that the bot is up, and say when.

    A gap since the last heartbeat that is not `usual` is downtime, or a jump of the system's
    clock, forward or back. Everything that is timed moves with it, and so keeps the time it had.
    """
    now = utc.now()
    seen = await clocks.last_heartbeat(tx) or now
    if now - seen not in usual:
        await clocks.skip(tx, seen, now)
    await clocks.save_heartbeat(tx, now)
    return now
