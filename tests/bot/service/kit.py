"""Keeping the worker busy with a long think, which lasts until the test releases it."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.play.turns import move_in_person
from bot.service.worker import Lane, Priority, Worker
from tests.bot.service.thinking import think_until


@asynccontextmanager
async def long_think(server, lanes=(Lane.LONG,)):
    """Keep a job running in each lane. Gives `strong`'s and reviews' jobs as they end."""
    run, ended, released = Worker.run, [], server.database.with_name("released")

    async def run_without_settling(self, lane, priority, job, *arguments):
        running = run(self, lane, priority, job, *arguments)
        if lane not in (Lane.LONG, Lane.REVIEWS):
            return await running
        result = await server.env.external_wait(running, reason="a long think")
        ended.append(priority)
        return result

    thinker = server.env.bot.service.worker
    thinks = [run(thinker, lane, Priority.GAME, think_until, released) for lane in lanes]
    held = asyncio.gather(*thinks)
    with patch.object(Worker, "run", run_without_settling):
        try:
            yield ended
            assert (held.done(), ended) == (False, [])
        finally:
            released.touch()
            await held
            await server.env.bot.service.idle()


async def hand_over_to_strong(server, seated, person):
    async with server.as_the_bot(), server.transactions.changing(seated.id) as change:
        table, player = change.table, change.player(person.id)
        table.level = "strong"
        while table.is_up(player):
            await move_in_person(change, player, table.game.default(change.view(player.seat)))
    assert (await seated.table()).computers_up
