"""`/ladder` and `/stats`. Each server has its own."""

import asyncio

from bot.handlers.visit import Visit
from bot.messages.standing import ladder_page, stats_page
from bot.standing import outings
from bot.standing.ladder import ladder
from bot.store import tables
from bot.tables.lobby import Account
from games.core.refusal import Refused
from games.registry import GAMES


async def show_ladder(visit: Visit, key: str | None) -> None:
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        here = await tables.in_thread(tx, visit.interaction.channel_id)
        game = GAMES.get(key or (here.game if here else ""))
        if game is None:
            raise Refused("Choose a game: each has its own ladder.")
        results = await outings.rated_in(tx, visit.interaction.guild_id or 0, game.key)
    await visit.show(ladder_page(game, await asyncio.to_thread(ladder, results), visit.user_id))


async def show_stats(visit: Visit, account: Account) -> None:
    await visit.begin()
    guild_id = visit.interaction.guild_id
    if guild_id is None and account.user_id != visit.user_id:
        raise Refused("Ask about someone else in the server where they play.")
    async with visit.hall.database.reading() as tx:
        played = await outings.of_person(tx, account.user_id, guild_id)
        promises = await outings.promises(tx, account.user_id, guild_id)
    await visit.show(stats_page(account.display_name, played, promises))
