"""All the games in play while things go wrong. CI runs these briefly, the benchmarks at length."""

import asyncio
import random
import signal
import sqlite3
import time
from contextlib import asynccontextmanager, closing

from bot.play.transactions import Transactions
from bot.store.database import Database
from bot.store.migrating import migrate
from games.registry import GAMES, MODES
from tests.wire.audit import REMEMBER_LETTERS, audit
from tests.wire.crowd import Crowd
from tests.wire.loopback import DMS, FAULTS, NONCE_LIFE, Loopback
from tests.wire.process import PATIENCE, BotProcess, until
from tests.wire.stock import add_forum_lobby, start_table, user_at
from tests.wire.visitors import Visitors

NEVER_SENT_A_DM = {user_at(2, 0), user_at(5, 2)}


async def stock(path, rounds, games=None, in_forum=()):
    """Each game `rounds` times. Those without deals have a computer, to keep the worker busy.

    The tables whose ids are `in_forum` are lobbies, and the others have started.
    """
    migrate(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(REMEMBER_LETTERS)
    database = await Database.open(path)
    games = list(games or (GAMES | MODES).values()) * rounds
    async with Transactions(database).writing() as batch:
        for number, game in enumerate(games, start=1):
            add = add_forum_lobby if number in in_forum else start_table
            await add(batch, game, number, computers=0 if game.trading else 1)
        # As when each pressed Join.
        sql = "UPDATE people SET dm_id = user_id + ? WHERE user_id NOT IN (?, ?)"
        await batch.tx.run(sql, DMS, *NEVER_SENT_A_DM)
    await database.close()
    return len(games)


@asynccontextmanager
async def running(path, seed=0, shards=1, *, quarantined=False, **settings):
    async with Loopback(seed, shards).serving() as discord:
        discord.closed_dms = {user_at(1, 1), user_at(4, 1)}
        discord.quarantined = quarantined
        if quarantined:
            discord.closed_dms |= NEVER_SENT_A_DM
        bot = BotProcess(discord, path, **settings)
        await bot.start()
        try:
            yield bot
        finally:
            await bot.stop(signal.SIGKILL)


async def trial(path, mischief, *, rounds=1, at_once=7, seed=0):
    """Play through `mischief`, let the bot catch up, and check everything. Gives the figures.

    Every other table is in the forum, where it is posted and started amid the mischief.
    """
    in_forum = range(2, rounds * len(GAMES | MODES) + 1, 2)
    count = await stock(path, rounds, in_forum=in_forum)
    async with running(path, seed, quarantined=True) as bot:
        await bot.caught_up(PATIENCE)
        crowd = Crowd(bot, seed)
        visitors = Visitors(crowd, seed)

        async def one_after_another(first):
            for table_id in range(first, count + 1, at_once):
                await crowd.play(table_id)

        async def start_those_in_forum(first):
            for table_id in range(first, count + 1, at_once):
                if table_id in in_forum:
                    await crowd.start_in_forum(table_id)

        async with asyncio.TaskGroup() as players:
            players.create_task(visitors.come())
            for first in range(1, at_once + 1):
                players.create_task(start_those_in_forum(first))
                players.create_task(one_after_another(first))
            done = await mischief(bot, random.Random(seed))
            crowd.playing = False
            bot.discord.fault_rate = 0
        await bot.front_door_tended()
        await bot.caught_up(PATIENCE)
        assert await bot.stop() == 0
        checked = await audit(bot, crowd, visitors)
    attempts = [attempt for each in crowd.attempts.values() for attempt in each]
    return (
        done
        | checked
        | {
            "confirmed": sum(attempt.confirmed for attempt in attempts),
            "unconfirmed": sum(not attempt.confirmed for attempt in attempts),
            "deals": len(crowd.deals_confirmed),
            "whispers_and_notes": sum(whisper.confirmed for whisper in crowd.whispers.values()),
            "messages": len(bot.discord.messages),
            "requests_checked_for_leaks": len(bot.discord.traffic),
        }
    )


def kills(count):
    async def mischief(bot, rng):
        discord, cut_off = bot.discord, []

        async def withhold_answer():
            """Of every other post, the bot hears nothing before its next kill."""
            life = bot.starts
            if len(discord.posts) % 2:
                await until(lambda: bot.starts > life or not discord.on_post, patience=None)
                cut_off.append(bot.starts > life)

        discord.on_post = withhold_answer
        for _ in range(10):
            await bot.another_move()
        await _kill_as_a_whisper_arrives(bot)
        await bot.start()
        caught_up_at = time.monotonic()
        for _ in range(1, count):
            # A bot that lives a second at a time falls behind, by more than a nonce lasts.
            if time.monotonic() > caught_up_at + NONCE_LIFE / 4:
                discord.on_post = None
                await bot.delivered_so_far()
                discord.on_post, caught_up_at = withhold_answer, time.monotonic()
            # Some kills come as the bot starts up, and most when play is under way.
            if rng.random() < 0.8:
                await bot.another_move()
            await asyncio.sleep(rng.uniform(0, 0.8))
            await bot.stop(signal.SIGKILL)
            await bot.start()
        discord.on_post = None
        return {"kills": count, "posts_cut_off": sum(cut_off)}

    return mischief


async def _kill_as_a_whisper_arrives(bot):
    """Discord has made the DM, and the bot never hears so."""
    killed = asyncio.Event()

    async def kill(sent):
        if sent.content.startswith("A whisper waits"):
            bot.discord.on_send = None
            await bot.stop(signal.SIGKILL)
            killed.set()

    bot.discord.on_send = kill
    await asyncio.wait_for(killed.wait(), PATIENCE)


def bad_days(count):
    """Three requests in ten fail. Each day has a gateway drop, a full disk and a dead worker.

    For the last quarter, Discord refuses to edit a plain message into components.
    Few requests make a post, so the first of those meet each kind of fault in turn.
    """

    async def mischief(bot, rng):
        discord, workers = bot.discord, 0
        discord.fault_rate = 0.3
        worst_first = sorted(FAULTS, key=lambda fault: not fault.startswith("done"))
        discord.post_faults.extend((worst_first * count)[:count])
        for day in range(1, count + 1):
            discord.converts = day <= 0.75 * count
            await asyncio.sleep(rng.uniform(2, 3))
            await discord.gateway.shards[0].drop()
            await discord.gateway.ready()
            bot.fill_disk(True)
            await asyncio.sleep(rng.uniform(0.5, 1.5))
            bot.fill_disk(False)
            await asyncio.sleep(rng.uniform(1, 2))
            workers += bot.kill_worker()
        await bot.another_move()
        failed = sum(number for fault, number in discord.faults.items() if fault)
        return {"failed_requests": failed, "drops_and_full_disks": count, "workers_killed": workers}

    return mischief
