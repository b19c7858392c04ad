"""Letters about no table: to a server's log channel, and of someone's leagues and searches."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import discord

from bot import utc
from bot.messages import moderation as messages
from bot.messages.blocks import Lead, Message
from bot.messages.leagues import entrant_news
from bot.messages.searches import none_found, still_looking
from bot.model import letters
from bot.model.delivery import Owed
from bot.model.ids import UserId
from bot.model.letters import Letter
from bot.play.openings import openings_in
from bot.play.people import close_dms
from bot.play.timing.quiet_hours import quiet_around
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier, Quarantined
from bot.service.delivery.dms import Written, means_closed, send_dm
from bot.service.delivery.homes import place_to_write
from bot.service.delivery.sending import unless_refused
from bot.store import front_door, leagues, moderation, people, tables
from bot.store.database import Transaction


async def send_to_log(
    courier: Courier, transactions: Transactions, guild_id: int, owed: Owed
) -> None:
    async with transactions.reading() as tx:
        channel_id = (await moderation.setup_of(tx, guild_id)).log_channel_id
        message = await _for_the_log(tx, owed.letter)
    if channel_id and message:
        await courier.send(channel_id, message, owed.nonce)


class _News(NamedTuple):
    words: Callable[[str], Message]
    """It is given a mention to start with, or nothing."""
    place: int | None
    """Where to ping someone who takes no DMs."""


async def send_news(
    courier: Courier, transactions: Transactions, user_id: UserId, owed: Owed
) -> None:
    """Tell someone their news by DM or, failing that, with a ping in the server."""
    async with transactions.reading() as tx:
        person = await people.load(tx, user_id)
        news = await _news(tx, courier.client, user_id, owed.letter)
    if news is None:
        return
    if person.takes_dms:
        message = news.words("")
        try:
            written = Written(message, rings=isinstance(message[0], Lead))
            await send_dm(courier, transactions, person, written, owed.nonce)
        except Quarantined:
            pass
        except discord.HTTPException as error:
            if not means_closed(error):
                raise
            async with transactions.writing() as batch:
                await close_dms(batch, user_id, None)
        else:
            return
    if news.place:
        message, awake = news.words(f"<@{user_id}> "), quiet_around(person, utc.now()) is None
        await unless_refused(
            courier.send(news.place, message, owed.nonce, rings=awake, mentions=[user_id])
        )


async def _news(
    tx: Transaction, client: discord.Client, user_id: UserId, letter: Letter
) -> _News | None:
    """None if events have overtaken the letter."""
    match letter:
        case letters.LeagueNews(league_id, what):
            league = (await leagues.season(tx, league_id)).league
            return _News(
                partial(entrant_news, league, what), league.posted.place(league.channel_id)
            )
        case letters.StillLooking(guild_id) if guild := client.get_guild(guild_id):
            looking = (await openings_in(tx, guild_id)).searches
            if search := next((each for each in looking if each.user_id == user_id), None):
                homes = await front_door.homes(tx, guild_id)
                place = place_to_write(guild, search.channels[0], homes)
                return _News(partial(still_looking, search, guild.name), place)
        case letters.NoneFound(guild_id) if guild := client.get_guild(guild_id):
            message = none_found(guild_id, guild.name)
            return _News(lambda _mention: message, None)
    return None


async def _for_the_log(tx: Transaction, letter: Letter) -> Message:
    match letter:
        case letters.Moderated(act_id):
            act = await moderation.act_numbered(tx, act_id)
            table = await tables.load(tx, act.table_id) if act.table_id else None
            return messages.logged(act, table)
        case letters.ReportWaits():
            return messages.report_waits()
        case letters.Stalled(table_id):
            table = await tables.load(tx, table_id)
            return messages.stalled(table, await people.at_table(tx, table_id))
    return []
