"""Stopping a table's clocks: for a moderator, while the bot is shut out, and for its downtime."""

import logging
from collections.abc import Container

from bot import utc
from bot.model.table import Pause, Status, Table
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.timing.idleness import note_activity
from bot.play.venue import venue_of
from bot.store import clocks, deals, leagues, tables
from bot.store.database import Transaction

log = logging.getLogger(__name__)


def pause(table: Table) -> None:
    table.check_running()
    table.pause = Pause(utc.now(), by_moderator=True)


async def resume(change: Change) -> None:
    table = change.table
    if table.pause:
        await deals.delay(change.tx, table.id, utc.now() - table.pause.since)
        table.pause = None
        note_activity(table)
        await venue_of(table).call_again(change)
    await change.retry_letters()


async def follow_membership(batch: Batch, guild_ids: Container[int]) -> None:
    """Pause the games and leagues of servers that the bot is not in, and resume them on its return.

    A paused lobby that starts by itself becomes a paused game.
    """
    for table_id, guild_id, paused in await tables.pauses(batch.tx):
        if guild_id not in guild_ids and paused is None:
            async with batch.changing(table_id) as change:
                change.table.pause = Pause(utc.now(), by_moderator=False)
        elif guild_id in guild_ids and paused and not paused.by_moderator:
            async with batch.changing(table_id) as change:
                await _back_in_the_server(change)
    for league in await leagues.live(batch.tx):
        is_shut_out = league.guild_id not in guild_ids
        if league.paused != is_shut_out:
            await leagues.set_paused(batch.tx, league.id, is_shut_out)
            batch.leagues.add(league.id)


async def _back_in_the_server(change: Change) -> None:
    for player in change.table.seating.people:
        await change.allow_dms(player)  # Discord refused them while the bot was away.
    await resume(change)
    if change.table.status is Status.RUNNING:
        await change.announce("I am back in this server, and the game goes on.")


async def heartbeat(tx: Transaction, usual: range) -> int:
    """Note that the bot is up, and say when.

    A gap since the last heartbeat that is not `usual` is downtime, or a jump of the system's
    clock, forward or back. Everything that is timed moves with it, and so keeps the time it had.
    """
    now = utc.now()
    seen = await clocks.last_heartbeat(tx) or now
    if now - seen not in usual:
        log.info("All clocks move by %d seconds, for an outage or a jump of the date.", now - seen)
        await clocks.skip(tx, seen, now)
    await clocks.save_heartbeat(tx, now)
    return now
