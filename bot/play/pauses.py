"""Stopping a table's clocks: for a moderator, while the bot is shut out, and for its downtime."""

from collections.abc import Container

from bot import utc
from bot.model.table import Pause, Table
from bot.play.change import Change
from bot.play.clocks import postpone
from bot.play.transactions import Batch
from bot.store import clocks, tables


def pause(table: Table, *, by_moderator: bool) -> None:
    table.check_running()
    table.pause = Pause(utc.now(), by_moderator)


def resume(change: Change) -> None:
    """A holiday that overlapped the pause has already been given back."""
    table, now = change.table, utc.now()
    if table.pause:
        since, table.pause = table.pause.since, None
        for player in table.seating.people:
            holidays = change.person(player).holidays
            away = sum(max(0, min(end, now) - max(start, since)) for start, end in holidays)
            postpone(player, now - since - away)


async def follow_membership(batch: Batch, guild_ids: Container[int]) -> None:
    """Pause the games of servers that the bot is not in, and resume them when it is back."""
    for table_id, guild_id, paused in await tables.running(batch.tx):
        if guild_id not in guild_ids and paused is None:
            async with batch.changing(table_id) as change:
                pause(change.table, by_moderator=False)
        elif guild_id in guild_ids and paused and not paused.by_moderator:
            async with batch.changing(table_id) as change:
                resume(change)
                await change.retry_letters()
                await change.announce("I am back in this server, and the game goes on.")


async def heartbeat(batch: Batch, *, excused: int) -> None:
    """Note that the bot is up. A longer silence than `excused` is given back to every clock."""
    now = utc.now()
    silence = now - (await clocks.last_heartbeat(batch.tx) or now)
    if silence > excused:
        await clocks.delay_all(batch.tx, silence)
    await clocks.save_heartbeat(batch.tx, now)
