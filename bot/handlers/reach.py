"""Whether a pressed button is one that this person could really have been shown."""

import discord

from bot.handlers.channels import can_see
from bot.handlers.context import Context
from bot.model.table import Status, Table
from bot.play.telling import live
from games.core.refusal import Refused


async def check_reach(ctx: Context, table: Table) -> None:
    """Refuse a button for a table that this person has no way to see, since ids can be forged.

    A table can be reached from its channel and its thread, and by its players. A lobby or a
    finished game can also be reached by anyone who can see its channel. A private table is its one
    player's, anywhere.
    """
    interaction = ctx.interaction
    seated = table.seating.record_of(ctx.user_id)
    at_table = interaction.channel_id in (table.delivery.channel_id, table.delivery.thread_id)
    if table.status in (Status.LOBBY, Status.OVER):
        at_table |= can_see(ctx, table.delivery.channel_id)
    plays_here = seated and interaction.guild_id in (None, table.guild_id)
    if not (seated if table.is_private else at_table or plays_here):
        raise Refused("I know of no such game.")
    pressed = interaction.message
    is_old = pressed and is_older(pressed, table.not_before)
    # Next game can have made an old DM into this table's panel.
    if pressed and is_old and await ctx.read(live.table_of, pressed.id) != table.id:
        raise Refused("That button is from a game that I no longer have. Yours are in /games.")


def is_older(message: discord.Message, discord_id: int) -> bool:
    """Whether a message was last written before that id was made. Both times are Discord's."""
    return (message.edited_at or message.created_at) < discord.utils.snowflake_time(discord_id)
