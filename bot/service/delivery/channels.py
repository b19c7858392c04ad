"""Where a table's public messages go: its lobby and its thread, made again if they are lost."""

import discord

from bot.messages import forum_posts
from bot.messages.lobbies.lobby import lobby
from bot.messages.post import thread_name
from bot.model.table import Status, Table
from bot.play.lobbies import opening
from bot.play.transactions import Transactions
from bot.service.delivery import forums
from bot.service.delivery.courier import Courier
from bot.service.delivery.errors import NAME_REFUSED, Code


async def channel_for(
    courier: Courier, transactions: Transactions, table: Table, nonce: str
) -> int:
    """The game's thread, made now if it has none; before the game, where its lobby is."""
    delivery = table.delivery
    if delivery.thread_id:
        return delivery.thread_id
    if forum := forums.forum_at(courier, table.guild_id, delivery.channel_id):
        return await _make_post(courier, transactions, table, forum)
    if not table.entries:
        return delivery.channel_id
    lobby_id = (
        delivery.lobby_id
        or await _earlier_lobby(courier, table)
        or await _post_lobby(courier, transactions, table, f"{nonce}L")
    )
    if lobby_id is None:
        raise discord.ClientException("its new lobby was deleted before it had a thread")
    channel = courier.client.get_partial_messageable(delivery.channel_id, guild_id=table.guild_id)
    await _make_thread(channel.get_partial_message(lobby_id), thread_name(table), table.title)
    async with transactions.changing(table.id) as change:
        change.table.delivery.thread_id = change.table.delivery.lobby_id = lobby_id
    return lobby_id


async def show_lobby(
    courier: Courier, transactions: Transactions, table: Table, nonce: str
) -> None:
    delivery = table.delivery
    if delivery.lobby_id and delivery.in_forum:
        post = forums.ForumPost(delivery.lobby_place, delivery.lobby_id)
        await forums.update_post(courier, post, forum_posts.of_table(table), lobby(table))
    elif delivery.lobby_id:
        await courier.edit(delivery.channel_id, delivery.lobby_id, lobby(table))
    elif table.status is Status.LOBBY:
        if forum := forums.forum_at(courier, table.guild_id, delivery.channel_id):
            await _make_post(courier, transactions, table, forum)
        else:
            await _post_lobby(courier, transactions, table, nonce)


async def close_if_deleted(courier: Courier, transactions: Transactions, table: Table) -> bool:
    """Close a lobby whose message is gone. False for any other table."""
    delivery = table.delivery
    if table.status is not Status.LOBBY or not delivery.lobby_id:
        return False
    if not await courier.is_deleted(delivery.lobby_place, delivery.lobby_id):
        return False
    async with transactions.changing(table.id) as change:
        await opening.lobby_deleted(change)
    return True


async def archive(courier: Courier, table: Table) -> None:
    """Archive a finished game's thread, since a server can have only so many active ones."""
    if thread_id := table.delivery.thread_id:
        thread = await courier.thread(thread_id)
        if not thread.archived:
            await thread.edit(archived=True)


async def _make_thread(lobby_message: discord.PartialMessage, name: str, plain_name: str) -> None:
    try:
        await lobby_message.create_thread(name=name, auto_archive_duration=forums.A_WEEK)
    except discord.HTTPException as error:
        if error.code in NAME_REFUSED and name != plain_name:
            await _make_thread(lobby_message, plain_name, plain_name)
        # A message can have only one thread, which shares its id, so asking twice is safe.
        elif error.code != Code.HAS_A_THREAD:
            raise


async def _earlier_lobby(courier: Courier, table: Table) -> int | None:
    """One that has a thread in this channel, but that a restore has made the table forget."""
    guild, channel_id = courier.guild(table.guild_id), table.delivery.channel_id
    for thread_id in await forums.own_threads(guild, channel_id, table.title, table.not_before):
        if await courier.edit(channel_id, thread_id, lobby(table)):
            return thread_id
    return None


async def _post_lobby(
    courier: Courier, transactions: Transactions, table: Table, nonce: str
) -> int | None:
    """None if it has been posted before with this nonce, and has been deleted since."""
    lobby_id = await courier.send(table.delivery.channel_id, lobby(table), nonce)
    async with transactions.changing(table.id) as change:
        if lobby_id:
            change.table.delivery.lobby_id = lobby_id
        else:
            await opening.lobby_deleted(change)
    return lobby_id


async def _make_post(
    courier: Courier, transactions: Transactions, table: Table, forum: discord.ForumChannel
) -> int:
    """Make the forum post that is both its lobby and its thread, and return its id."""
    table = table.copy()
    table.delivery.in_forum = True  # Its lobby says so.
    heading = forum_posts.of_table(table)
    post = await forums.make_post(courier, forum, heading, lobby(table), table.not_before)
    async with transactions.changing(table.id) as change:
        delivery = change.table.delivery
        delivery.thread_id, delivery.lobby_id, delivery.in_forum = *post, True
    return post.id
