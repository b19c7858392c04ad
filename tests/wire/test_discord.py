"""The real process against what Discord is documented, or reported, to do."""

import asyncio
import signal
import sys
import time
from contextlib import asynccontextmanager

import pytest

if sys.platform != "linux":
    pytest.skip("needs Linux's signals", allow_module_level=True)

from bot.service.delivery.slots import IN_ALL
from games.tricks.game import TRICKS
from tests.wire.gateway import CHANNEL, GUILD, guild, guild_on
from tests.wire.loopback import DMS, Loopback
from tests.wire.process import BotProcess, until
from tests.wire.stock import A_CALL, THREADS, position, user_at
from tests.wire.trials import stock

pytestmark = pytest.mark.thorough


@asynccontextmanager
async def stopped_bot(database, tables=1, shards=1):
    await stock(database, tables, [TRICKS])
    async with Loopback(shards=shards).serving() as discord:
        bot = BotProcess(discord, database)
        try:
            yield bot
        finally:
            await bot.stop(signal.SIGKILL)


def first_up(bot):
    ((seat, _),) = position(bot.database, 1).prompts.items()
    return user_at(1, seat)


async def run_until_it_has_sent(bot, is_meant):
    """Discord makes that message, and the bot is killed before it hears so."""
    killed = asyncio.Event()

    async def kill(sent):
        if is_meant(sent):
            bot.discord.on_send = None
            await bot.stop(signal.SIGKILL)
            killed.set()

    bot.discord.on_send = kill
    await bot.launch()
    await asyncio.wait_for(killed.wait(), 60)


async def catch_up(bot):
    await bot.start()
    await bot.caught_up(60)


def rung(bot, user):
    return [sent.content for sent in bot.discord.messages if sent.rang and sent.reader == user]


@pytest.mark.parametrize("converts", [True, False])
async def test_a_kill_between_a_line_and_its_panel_rings_once_and_leaves_a_panel(
    database, converts
):
    async with stopped_bot(database) as bot:
        bot.discord.converts, user = converts, first_up(bot)
        await run_until_it_has_sent(bot, lambda sent: sent.reader == user)
        assert bot.discord.panels(user) == []
        await catch_up(bot)
    assert (rung(bot, user), len(bot.discord.panels(user))) == (["Your turn in Tricks #1"], 1)
    assert ("(50035)" in "".join(bot.log)) == (not converts)


async def test_a_line_that_rang_just_before_a_kill_is_removed_by_the_next_call(database):
    async with stopped_bot(database) as bot:
        user = first_up(bot)
        await run_until_it_has_sent(bot, lambda sent: sent.reader == user)
        bot.sql(A_CALL, user, "a later call")
        await catch_up(bot)
    theirs = [sent.nonce for sent in bot.discord.standing.values() if sent.reader == user]
    assert theirs == ["a later call"]


async def test_a_post_that_was_deleted_before_its_retry_counts_as_delivered(database):
    async with stopped_bot(database) as bot:
        await run_until_it_has_sent(bot, lambda sent: sent.channel == THREADS + 1)
        bot.discord.standing = {n: s for n, s in bot.discord.standing.items() if s.reader}
        await catch_up(bot)
    assert [sent.channel for sent in bot.discord.messages if not sent.reader] == [THREADS + 1]
    assert bot.sql("SELECT thread_id, trouble FROM tables") == [(THREADS + 1, "")]


async def test_a_thread_waits_for_a_server_that_the_bot_has_yet_to_hear_of(database):
    async with stopped_bot(database) as bot:
        (shard,) = bot.discord.gateway.shards
        shard.guilds.clear()
        await bot.start()
        await until(lambda: "must wait" in "".join(bot.log))
        await shard.dispatch("GUILD_CREATE", guild(GUILD))
        await bot.caught_up(60)
    (first, *_) = (sent for sent in bot.discord.messages if sent.channel == THREADS + 1)
    assert "a key with SHA-256" in first.text
    assert ("Fault" in "".join(bot.log), f"Joined server {GUILD}" in "".join(bot.log)) == (
        False,
        True,
    )


async def test_a_long_rate_limit_puts_its_destinations_off_and_delays_no_other_server(database):
    """More threads wait to be made in one channel than there are slots."""
    last, wait = IN_ALL + 2, 219
    async with stopped_bot(database, tables=last, shards=2) as bot:
        bot.sql("DELETE FROM outbox WHERE user_id")
        bot.sql("UPDATE tables SET guild_id = ?, channel_id = 4 WHERE id = ?", guild_on(1), last)
        bot.discord.limited[CHANNEL], began = time.monotonic() + wait, time.time()
        await bot.start()
        await until(lambda: not bot.sql("SELECT 1 FROM outbox WHERE NOT attempts"), 30)
    assert [sent.channel for sent in bot.discord.messages] == [THREADS + last]
    ((soonest, latest),) = bot.sql("SELECT min(due), max(due) FROM outbox")
    assert began + wait <= soonest <= latest < began + wait + 5
    assert bot.discord.rate_limited[CHANNEL] == last - 1
    assert bot.sql("SELECT DISTINCT trouble FROM tables") == [("",)]


async def test_threads_are_made_at_once_while_their_slow_bucket_has_room(database):
    async with stopped_bot(database, tables=3) as bot:
        await catch_up(bot)
    assert bot.discord.members == {
        **{channel: set() for channel in bot.discord.members if channel > DMS},
        **{THREADS + n: {user_at(n, 0)} for n in (1, 2, 3)},
    }


async def test_a_bot_whose_logins_run_low_waits_instead_of_losing_its_token(database):
    async with stopped_bot(database) as bot:
        bot.discord.logins_left = 10
        await bot.launch()
        await until(lambda: "waits 60 minutes" in "".join(bot.log))
        assert (await bot.stop(), bot.discord.gateway.shards[0].socket) == (0, None)
