"""What the real process tells its operator: its log, and `/health`."""

import asyncio
import socket
import sys
import time

import aiohttp
import pytest

if sys.platform != "linux":
    pytest.skip("needs Linux's signals and resource limits", allow_module_level=True)

from bot.release import version
from games.iliad.game import ILIAD
from tests.bot.cli.kit import polemos
from tests.wire.gateway import GUILD
from tests.wire.loopback import Loopback
from tests.wire.process import TOKEN, BotProcess, free_port, until
from tests.wire.trials import running, stock

pytestmark = pytest.mark.slow


async def health_once(port, condition):
    """Ask until the answer meets the condition. Gives its status and its findings."""
    async with asyncio.timeout(30), aiohttp.ClientSession() as session:
        while True:
            async with session.get(f"http://127.0.0.1:{port}/health") as answer:
                if condition(findings := await answer.json()):
                    return answer.status, findings
            await asyncio.sleep(0.1)


@pytest.mark.thorough
async def test_health_follows_the_gateway_the_disk_and_the_outbox_and_the_log_tells_of_them(
    database,
):
    await stock(database, 1, [ILIAD])
    port = free_port()
    async with running(database, POLEMOS_HEALTH_PORT=str(port), POLEMOS_LOG_LEVEL="debug") as bot:
        await bot.caught_up(60)
        status, findings = await health_once(port, lambda f: f["last_backup_seconds"] is not None)
        assert (status, findings["version"], findings["running_games"]) == (200, version(), 1)
        assert (findings["oldest_message_seconds"], bot.listening()) == (
            None,
            [("127.0.0.1", port)],
        )
        assert "a bot that has one is running" in polemos("doctor").output

        bot.fill_disk(True)
        assert (await health_once(port, lambda findings: not findings["database"]))[0] == 503
        bot.fill_disk(False)

        (shard,) = bot.discord.gateway.shards
        shard.open.clear()
        await shard.drop()
        letter = "INSERT INTO outbox (table_id, letter, nonce, made) VALUES (1, ?, 'n', ?)"
        assert (await health_once(port, lambda findings: not findings["gateway"]))[0] == 503
        bot.sql(letter, '{"type":"Tidy"}', int(time.time()) - 90)
        await health_once(port, lambda findings: (findings["oldest_message_seconds"] or 0) >= 90)
        shard.open.set()
        assert (await health_once(port, lambda findings: findings["healthy"]))[0] == 200

        await shard.dispatch("GUILD_DELETE", {"id": str(GUILD)})
        await until(lambda: f"Left server {GUILD}" in "".join(bot.log))
    log = "".join(bot.log)
    expected = [
        f"Polemos {version()} opens the database {database}",
        "Connected, with 1 server and 1 running game",
        "Saved the daily backup",
        "Shard 0 has lost its connection",
        "Shard 0 is back",
        "A Post for table 1 is done",
    ]
    assert [line for line in expected if line not in log] == []
    ((key, name, hand),) = bot.sql("SELECT key, name, hand_shown FROM tables, players LIMIT 1")
    assert [secret for secret in (TOKEN, key.hex(), name, hand) if secret in log] == []


@pytest.mark.thorough
async def test_by_default_nothing_listens_and_a_new_database_is_called_new(database):
    async with running(database) as bot:
        assert bot.listening() == []
    assert f"makes a new, empty database at {database}" in "".join(bot.log)


@pytest.mark.thorough
async def test_a_port_that_is_taken_is_named(database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        async with Loopback().serving() as discord:
            bot = BotProcess(discord, database, POLEMOS_HEALTH_PORT=str(taken.getsockname()[1]))
            await bot.launch()
            await until(lambda: "/health cannot be served at 127.0.0.1" in "".join(bot.log))
            await bot.stop()
    assert "Traceback" not in "".join(bot.log)
