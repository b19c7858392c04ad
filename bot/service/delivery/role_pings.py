"""Pinging a server's role when players are wanted."""

import discord

from bot import utc
from bot.messages.front_door import players_wanted
from bot.play.openings import Openings
from bot.play.role_pings import note_pinged, plan_ping, wants
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier
from bot.service.delivery.homes import place_to_write
from bot.service.delivery.sending import unless_refused
from bot.service.delivery.servers import seen_from
from bot.service.delivery.standing import digest
from bot.store import front_door, moderation


async def ping_for_players(
    courier: Courier, transactions: Transactions, guild: discord.Guild, openings: Openings
) -> int | None:
    """Ping if that is due, and return when it next may be."""
    async with transactions.reading() as tx:
        role_id = (await moderation.setup_of(tx, guild.id)).ping_role_id
        door, homes = await front_door.load(tx, guild.id), await front_door.homes(tx, guild.id)
    if not (role_id and guild.get_role(role_id)):
        return None
    places = {
        want: place
        for want in wants(openings)
        if (place := want.post_id or place_to_write(guild, want.channel_id, homes))
    }
    ping = plan_ping(door, list(places))
    if ping and ping.at <= utc.now():
        there = openings.within(seen_from(guild, ping.want.channel_id))
        message, nonce = players_wanted(there, role_id), digest("ping", guild.id, door.pinged_at)
        await unless_refused(
            courier.send(places[ping.want], message, nonce, rings=True, role_id=role_id)
        )
        note_pinged(door, [want for want in places if want.channel_id == ping.want.channel_id])
        ping = plan_ping(door, list(places))
    async with transactions.database.writing() as tx:
        await front_door.save(tx, door)
    return ping.at if ping else None
