"""Kills aimed at brief moments, which kills at random would seldom hit."""

import asyncio
import random
import shutil
import signal
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing

from bot.play.transactions import Transactions
from bot.store import backups
from bot.store.database import Database
from bot.store.migrating import checked_format, migrate
from tests.releases.make_fixture import FOLDER
from tests.wire.crowd import command
from tests.wire.gateway import CHANNEL
from tests.wire.loopback import Loopback
from tests.wire.process import BotProcess, until
from tests.wire.stock import ORGANISER, sign_up
from tests.wire.trials import running, stock

TRIES = 10
"""A kill that comes too late is tried again."""


async def an_upgrade(path, count):
    """A killed upgrade leaves the file as it was, and the next one gives the usual result."""
    released, rng = FOLDER / "format-1-mid-move.sqlite", random.Random(0)
    shutil.copy(released, undisturbed := path.with_name("undisturbed.db"))
    migrate(undisturbed)
    hits = 0
    async with _stopped_bot(path) as bot:
        for _ in range(TRIES * count):
            for file in path.parent.glob(f"{path.stem}.*"):
                file.unlink()
            shutil.copy(released, path)
            await bot.launch()
            await until(lambda: backups.latest(path), every=0.001)
            await asyncio.sleep(rng.uniform(0, 0.05))
            await bot.stop(signal.SIGKILL)
            if checked_format(path) == 1:
                assert _dump(path) == _dump(released)
                migrate(path)
                assert _games(path) == _games(undisturbed)
                hits += 1
            if hits == count:
                break
    return {"during": "an upgrade", "kills": hits}


async def a_backup(path, count):
    """No part of a backup passes for one, or stays behind. The next start makes it whole."""

    def unfinished():
        return list(path.parent.glob("*.partial*"))

    await stock(path, 1)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE ballast AS SELECT randomblob(30000000)")
    hits = 0
    async with _stopped_bot(path) as bot:
        for _ in range(TRIES * count):
            for file in [*backups.dailies(path), *unfinished()]:
                file.unlink()
            await bot.launch()
            await until(lambda: any(file.stat().st_size for file in unfinished()), every=0.001)
            await bot.stop(signal.SIGKILL)
            hits += not backups.dailies(path)
            if hits == count:
                break
        unfinished()[0].rename(path.with_name(f"{path.stem}.daily-20200101.db.partial"))
        await bot.start()
        await until(lambda: backups.dailies(path))
    (backup,) = backups.dailies(path)
    assert (checked_format(backup), _games(backup)) == (checked_format(path), _games(path))
    assert unfinished() == []
    return {"during": "a backup", "kills": hits}


async def a_leagues_start(path, count):
    """Between its schedule and its first calls. Each game is opened once, with one thread."""
    begun, owed = "SELECT 1 FROM fixtures WHERE league_id = ?", "SELECT 1 FROM outbox"
    rng, hits = random.Random(0), 0
    await stock(path, 0)
    await _sign_up(path, count)
    async with running(path) as bot:
        for league in range(1, count + 1):
            start = command("league", "start", {"league": f"League {league:03}"})
            bot.sql("UPDATE tables SET opened = opened - 60")  # Leagues open only so many a minute.
            await bot.caught_up(60)
            await bot.discord.interact(ORGANISER.user_id, CHANNEL, start, manager=True)
            await until(lambda n=league: bot.sql(begun, n), every=0.001)
            await asyncio.sleep(rng.uniform(0, 0.2))
            await bot.stop(signal.SIGKILL)
            hits += len(bot.sql("SELECT 1 FROM tables")) < 2 * league or bool(bot.sql(owed))
            await bot.start()
            await until(lambda n=league: len(bot.sql("SELECT id FROM tables")) >= n * 2)
        await bot.caught_up(60)
        opened = bot.sql("SELECT table_id FROM fixtures WHERE table_id ORDER BY 1")
        assert opened == bot.sql("SELECT id FROM tables WHERE thread_id ORDER BY 1")
        assert len(opened) == len(bot.sql("SELECT id FROM tables")) == 2 * count
        assert len(bot.sql("SELECT 1 FROM fixtures")) == 6 * count
        posts = Counter(sent.channel for sent in bot.discord.standing.values())
        assert {posts[thread] for (thread,) in bot.sql("SELECT thread_id FROM tables")} == {1}
        assert posts[CHANNEL] == 3 * count, "a lobby for each game, and each league's standings"
    return {"during": "a league's start", "kills": hits}


async def _sign_up(path, leagues):
    transactions = Transactions(await Database.open(path))
    async with transactions.writing() as batch:
        for number in range(1, leagues + 1):
            await sign_up(batch, f"League {number:03}", 10**6 + 10 * number)
    await transactions.database.close()


@asynccontextmanager
async def _stopped_bot(path):
    async with Loopback().serving() as discord:
        bot = BotProcess(discord, path)
        try:
            yield bot
        finally:
            await bot.stop(signal.SIGKILL)


def _dump(path):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as connection:
        return list(connection.iterdump())


def _games(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT table_id, number, action, state FROM log").fetchall()
