"""Seating the people who look for a game, once Discord has confirmed what is stored about them."""

import discord

from bot.model.ids import UserId
from bot.play.searches import looking, matching
from bot.play.transactions import Transactions
from bot.service.delivery.channels import close_if_deleted
from bot.service.delivery.courier import Courier
from bot.service.delivery.servers import member_of, usable_by
from bot.store import moderation


async def seat_those_looking(
    courier: Courier, transactions: Transactions, guild: discord.Guild
) -> None:
    async with transactions.reading() as tx:
        confirmed = await looking.without_a_channel(tx, guild.id)
    for user_id in confirmed:
        await _confirm_person(transactions, guild, user_id)
    while True:
        async with transactions.reading() as tx:
            placing = await matching.next_placing(tx, guild.id)
        if placing is None:
            return
        for user_id in {search.user_id for search in placing.searches} - confirmed:
            await _confirm_person(transactions, guild, user_id)
            confirmed.add(user_id)
        if placing.lobby_id:
            lobby = await transactions.table(placing.lobby_id)
            await close_if_deleted(courier, transactions, lobby)
        async with transactions.writing() as batch:
            if await matching.next_placing(batch.tx, guild.id) == placing:
                await matching.seat(batch, placing)


async def _confirm_person(
    transactions: Transactions, guild: discord.Guild, user_id: UserId
) -> None:
    """Since they asked, they may have left the server or lost sight of a channel."""
    member = await member_of(guild, user_id)
    async with transactions.writing() as batch:
        if member:
            usable = usable_by(member, await moderation.setup_of(batch.tx, guild.id))
            await looking.keep_channels(batch, guild.id, user_id, usable)
        else:
            await looking.stop(batch, user_id, guild.id)
