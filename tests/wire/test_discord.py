"""The real process against what Discord is documented, or reported, to do."""

import asyncio
import signal
import sys
import time
from contextlib import asynccontextmanager

import aiohttp
import pytest

if sys.platform != "linux":
    pytest.skip("needs Linux's signals", allow_module_level=True)

from bot import faults
from bot.play.lobbies.starting import start_game
from bot.play.transactions import Transactions
from bot.service.delivery.slots import IN_ALL
from bot.service.pacing import paced
from bot.store.database import Database
from games.tricks.game import TRICKS
from tests.wire.forum import FORUM
from tests.wire.gateway import CHANNEL, GUILD, guild, guild_on
from tests.wire.loopback import DMS, Loopback
from tests.wire.process import BotProcess, until
from tests.wire.stock import A_CALL, A_LOBBY, THREADS, position, sign_up, user_at
from tests.wire.trials import stock

pytestmark = pytest.mark.thorough


@asynccontextmanager
async def stopped_bot(database, tables=1, shards=1, in_forum=()):
    await stock(database, tables, [TRICKS], in_forum)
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


@asynccontextmanager
async def owing_a_post(database, of):
    """A stopped bot that has yet to post a lobby or a league in the forum."""
    async with stopped_bot(database, tables=int(of == "lobby"), in_forum=[1]) as bot:
        if of == "lobby":
            bot.sql(A_LOBBY, 1)
        else:
            transactions = Transactions(await Database.open(database))
            async with transactions.writing() as batch:
                await sign_up(batch, "Winter", 10**6, FORUM)
            await transactions.database.close()
        yield bot


def recorded_posts(bot):
    ids = "SELECT thread_id FROM tables UNION SELECT posted ->> 'message_id' FROM leagues"
    return [post for (post,) in bot.sql(ids) if post]


async def retry_until_a_post_is_recorded(bot):
    """Without the wait that follows a failure, which for a league is a minute."""
    async with asyncio.timeout(60):
        while not recorded_posts(bot):
            bot.sql("UPDATE outbox SET due = 0")
            bot.sql("UPDATE leagues SET due = 0")
            await bot.wake()
            await asyncio.sleep(0.2)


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


@pytest.mark.parametrize("of", ["lobby", "league"])
@pytest.mark.parametrize("fault", ["done, then 500", "done, then dropped"])
async def test_a_forum_post_that_only_seemed_to_fail_is_not_made_again(database, fault, of):
    async with owing_a_post(database, of) as bot:
        bot.discord.post_faults.append(fault)
        await bot.start()
        await retry_until_a_post_is_recorded(bot)
    assert bot.discord.faults[fault] == 1
    assert list(bot.discord.posts) == recorded_posts(bot)


@pytest.mark.parametrize("of", ["lobby", "league"])
async def test_a_kill_before_a_forum_post_is_recorded_leaves_one_post(database, of):
    async with owing_a_post(database, of) as bot:
        bot.discord.on_post = lambda: until(lambda: bot.starts > 1)
        await bot.start()
        await until(lambda: bot.discord.posts)
        await bot.stop(signal.SIGKILL)
        assert recorded_posts(bot) == []
        await bot.start()
        await retry_until_a_post_is_recorded(bot)
    assert list(bot.discord.posts) == recorded_posts(bot)


async def test_an_archived_post_is_opened_again_to_be_renamed_and_tagged(database):
    async with owing_a_post(database, "lobby") as bot:
        await catch_up(bot)
        ((number, post),) = bot.discord.posts.items()
        assert (post.name, post.tags) == ("Tricks #1", {"Open"})
        await bot.stop()
        post.archived = True
        transactions = Transactions(await Database.open(database))
        async with transactions.changing(1) as change:
            await start_game(change)
        await transactions.database.close()
        await catch_up(bot)
    post = bot.discord.posts[number]
    assert (post.name.startswith("Tricks #1: P1010"), post.tags) == (True, {"Running"})
    assert "The game has begun" in bot.discord.standing[number].text


@pytest.mark.parametrize(("path", "may_be_repeated"), [("threads", False), ("messages", True)])
async def test_a_reset_connection_repeats_no_forum_post(path, may_be_repeated):
    """discord.py repeats a request after an OSError with macOS's or Windows's number for that."""

    class Resetting(aiohttp.BaseConnector):
        async def connect(self, *_args, **_kwargs):
            raise aiohttp.ClientOSError(54, "Connection reset by peer")

    async with aiohttp.ClientSession(connector=Resetting(), trace_configs=[paced()]) as session:
        with pytest.raises(faults.OUTSIDE) as raised:
            await session.post(f"http://127.0.0.1/channels/{FORUM}/{path}")
    assert isinstance(raised.value, OSError) == may_be_repeated


async def test_a_bot_whose_logins_run_low_waits_instead_of_losing_its_token(database):
    async with stopped_bot(database) as bot:
        bot.discord.logins_left = 10
        await bot.launch()
        await until(lambda: "waits 60 minutes" in "".join(bot.log))
        assert (await bot.stop(), bot.discord.gateway.shards[0].socket) == (0, None)
