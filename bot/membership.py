"""Following Discord: games rest while the bot is shut out, and go on when it is let back in."""

from collections.abc import Container

from bot.clocks import stopping
from bot.store import tables
from bot.tables.hall import Hall
from bot.tables.table import Trouble


async def follow_membership(hall: Hall, guild_ids: Container[int]) -> None:
    async with hall.round() as visits:
        for table_id, guild_id, pause in await tables.running(visits.tx):
            leaving = guild_id not in guild_ids and pause is None
            returning = guild_id in guild_ids and pause is not None and not pause.by_moderator
            if not (leaving or returning):
                continue
            async with visits.at(table_id) as sitting:
                if leaving:
                    stopping.pause(sitting.table, by_moderator=False)
                else:
                    stopping.resume(sitting)
                    await sitting.hurry()
                    await sitting.announce("I am back in this server, and the game goes on.")


async def follow_unlocking(hall: Hall, thread_id: int) -> None:
    async with hall.database.reading() as tx:
        table = await tables.in_thread(tx, thread_id)
    if table and table.trouble is Trouble.LOCKED:
        async with hall.change(table.id) as sitting:
            await sitting.hurry()
