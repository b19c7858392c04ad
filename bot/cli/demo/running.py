"""A demo, from its start until it is stopped."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import aclosing
from pathlib import Path
from tempfile import TemporaryDirectory

import simcord
from pydantic import SecretStr

from bot.cli.demo.page import served
from bot.cli.demo.server import Server
from bot.cli.demo.setup import DemoSetup
from bot.cli.demo.tables import start_game
from bot.cli.demo.visit import Visit
from bot.client import Polemos
from bot.settings import Settings
from bot.store import migrating

PATIENCE = 120
"""Seconds that simcord waits for the bot after a click."""
TICK = 1
"""Seconds between two moves of the clock."""


async def run(setup: DemoSetup, port: int, opened: Callable[[str], None]) -> None:
    migrating.log.setLevel(logging.ERROR)  # Its warning of an empty database is for real hosts.
    with TemporaryDirectory(prefix="polemos-demo-") as folder:
        settings = Settings(
            _env_file=None, discord_token=SecretStr(""), polemos_database=Path(folder, "demo.db")
        )
        async with (
            simcord.run(Polemos(settings), shard_count=1, settle_timeout=PATIENCE) as env,
            aclosing(await begin(env, setup)) as visit,
            served(visit, port) as url,
        ):
            await asyncio.to_thread(opened, url)
            while True:
                await asyncio.sleep(TICK)
                await visit.pass_time()


async def begin(env: simcord.Env, setup: DemoSetup) -> Visit:
    """Build the server, and show the first person the place where things start."""
    server = Server(env, setup.people)
    if setup.game:
        await env.settle()
        place = await start_game(server, setup.game, setup)
    else:
        await server.add_the_bot()
        place = server.general
    visit = Visit(server)
    await visit.go_to(place.id)
    return visit
