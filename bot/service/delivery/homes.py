"""A server's hello and its home posts."""

import asyncio

import discord

from bot import permissions, utc
from bot.messages import forum_posts
from bot.messages import front_door as messages
from bot.messages.blocks import Message
from bot.model.front_door import Home
from bot.play.openings import Openings
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier
from bot.service.delivery.sending import unless_refused
from bot.service.delivery.servers import seen_from
from bot.service.delivery.standing import StandingMessage, digest
from bot.store import front_door
from renderers.renderer import Picture

HELLO_WITHIN = 7 * utc.DAY
AFTER_A_REFUSAL = utc.HOUR
"""Discord bans bots that keep making refused requests."""


def awaits_hello(guild: discord.Guild) -> bool:
    """Whether the bot has lately joined, which may have been while it was not running."""
    channel, me = guild.system_channel, guild.me
    if not (channel and me) or permissions.missing(
        channel.permissions_for(me), permissions.TO_POST
    ):
        return False
    return me.joined_at is None or me.joined_at.timestamp() > utc.now() - HELLO_WITHIN


async def say_hello(
    courier: Courier, transactions: Transactions, guild: discord.Guild, openings: Openings
) -> None:
    async with transactions.reading() as tx:
        door = await front_door.load(tx, guild.id)
    if not door.owes_hello:
        return
    if channel := guild.system_channel:
        message = _as_allowed(
            guild, channel.id, await asyncio.to_thread(messages.hello, openings.games)
        )
        await unless_refused(courier.send(channel.id, message, digest("hello", guild.id)))
    door.owes_hello = False
    async with transactions.database.writing() as tx:
        await front_door.save(tx, door)


async def show_all(
    courier: Courier, transactions: Transactions, guild: discord.Guild, openings: Openings
) -> None:
    async with transactions.reading() as tx:
        homes = await front_door.homes(tx, guild.id)
    for home in homes:
        there = openings.within(seen_from(guild, home.seen_in))
        shown = digest(messages.what_is_open(there), [game.key for game in there.games])
        may_try = home.refused_at is None or home.refused_at + AFTER_A_REFUSAL <= utc.now()
        if not (home.asked_for or (home.posted.digest != shown and may_try)):
            continue
        message = _as_allowed(guild, home.seen_in, await asyncio.to_thread(messages.home, there))
        # An edit that is cut off may still have worked, so what it shows is unknown until it ends.
        async with transactions.database.writing() as tx:
            await front_door.outdate_home(tx, home)
        is_shown = await _show(courier, home, message)
        is_gone = not is_shown and await _is_gone(courier, guild, home)
        home.posted.digest, home.refused_at = (shown, None) if is_shown else ("", utc.now())
        async with transactions.database.writing() as tx:
            await front_door.note_shown(tx, home)
            if is_gone:
                await front_door.remove_home(tx, home)


def place_to_write(guild: discord.Guild, channel_id: int, homes: list[Home]) -> int | None:
    """The channel itself or, since nothing can be sent to a forum, the home post in it."""
    channel = guild.get_channel(channel_id)
    if isinstance(channel, discord.TextChannel):
        return channel_id
    return next((home.posted.post_id for home in homes if home.channel_id == channel_id), None)


async def _show(courier: Courier, home: Home, message: Message) -> bool:
    """One that has been deleted is posted again only if a moderator has just asked for it."""
    standing = StandingMessage(
        home.guild_id, home.channel_id, forum_posts.HOME, home.not_before, home.posted
    )
    if home.parent_id and not await courier.reopen(home.channel_id):
        return False
    if await standing.edit(courier, message):
        return True
    if home.asked_for and (not home.posted.message_id or await _is_deleted(courier, home)):
        return await unless_refused(standing.post(courier, message))
    return False


async def _is_gone(courier: Courier, guild: discord.Guild, home: Home) -> bool:
    """Whether it or its channel has been deleted, or it never got posted."""
    is_posted = home.posted.message_id and guild.get_channel(home.seen_in)
    return not is_posted or await _is_deleted(courier, home)


async def _is_deleted(courier: Courier, home: Home) -> bool:
    message_id, place = home.posted.message_id, home.posted.place(home.channel_id)
    return message_id is not None and await courier.is_deleted(place, message_id)


def _as_allowed(guild: discord.Guild, channel_id: int, message: Message) -> Message:
    """The message, without its picture if the bot may not attach files there."""
    channel = guild.get_channel(channel_id)
    may_attach = channel and channel.permissions_for(guild.me).attach_files
    return [block for block in message if may_attach or not isinstance(block, Picture)]
