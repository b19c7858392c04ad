"""`/health`, for whatever watches over the bot. It tells nothing of any person or game."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from bot import utc
from bot.release import version
from bot.service.scheduler import Service
from bot.settings import Settings
from bot.store import backups, outbox, tables, upkeep

PATIENCE = 5
"""The seconds that the database has to answer."""


class PortUnusable(Exception):
    """The message is for the operator."""


@asynccontextmanager
async def serving_health(service: Service, settings: Settings) -> AsyncIterator[None]:
    """With no port in the settings, this does nothing."""
    host, port = settings.polemos_health_host, settings.polemos_health_port
    if port is None:
        yield
        return

    async def answer(_request: web.Request) -> web.Response:
        findings = await report(service, settings.polemos_database)
        return web.json_response(findings, status=200 if findings["healthy"] else 503)

    app = web.Application()
    app.router.add_get("/health", answer)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise PortUnusable(f"/health cannot be served at {host}:{port}: {error}") from error
        yield
    finally:
        await runner.cleanup()


async def report(service: Service, path: Path) -> dict[str, object]:
    running, oldest, writes = None, None, False
    with suppress(TimeoutError, sqlite3.Error):
        async with asyncio.timeout(PATIENCE):
            async with service.transactions.reading() as tx:
                running, oldest = await tables.count_running(tx), await outbox.oldest(tx)
            async with service.transactions.database.writing() as tx:
                await upkeep.try_a_write(tx)
            writes = True
    alive = {"gateway": service.is_connected, "database": writes, "scheduler": service.is_sweeping}
    return {
        "healthy": all(alive.values()),
        **alive,
        "version": version(),
        "running_games": running,
        "oldest_message_seconds": None if oldest is None else max(utc.now() - oldest, 0),
        "last_backup_seconds": await asyncio.to_thread(_age_of_last_backup, path),
    }


def _age_of_last_backup(path: Path) -> int | None:
    backup = backups.latest(path)
    return None if backup is None else max(round(time.time() - backup.stat().st_mtime), 0)
