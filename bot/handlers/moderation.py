"""`/admin`. A server can show any command to anyone, so its use cases check who is asking."""

from collections.abc import Awaitable, Callable, Mapping

import discord

from bot import permissions
from bot.handlers.context import Context
from bot.handlers.finding import choices_like
from bot.messages import moderation as messages
from bot.messages.blocks import title_link
from bot.messages.ids import Press
from bot.messages.text import said
from bot.model.ids import UserId
from bot.model.moderation import Member, Setup
from bot.play.change import Change
from bot.play.moderation import servers
from games.core.ask import Choice


async def setup(
    ctx: Context,
    settings: Mapping[str, object],
    allow: int | None,
    disallow: int | None,
    games: str | None,
) -> None:
    await ctx.begin()
    new = await ctx.write(servers.change_setup, _member(ctx), settings, allow, disallow, games)
    await ctx.show(messages.setup_page(new, _missing_permissions(ctx, new)))


async def list_tables(ctx: Context, press: Press) -> None:
    await ctx.begin()
    page = await ctx.read(servers.live_tables, _member(ctx), press.number, messages.PAGE)
    await ctx.show(messages.tables_page(*page))


async def audit(ctx: Context, press: Press) -> None:
    await ctx.begin()
    size = messages.AUDIT_PAGE
    rows = await ctx.read(servers.audit, _member(ctx), size + 1, press.number * size)
    await ctx.show(messages.audit_page(rows[:size], press.number, len(rows) > size))


async def act(
    ctx: Context,
    which: str | None,
    reason: str,
    use_case: Callable[[Change], Awaitable[str]],
    subject: UserId | None = None,
) -> None:
    """Do something to one table, log it and announce it there."""
    await ctx.begin()
    meant = which or ctx.interaction.channel_id or 0
    table, done = await ctx.write(
        servers.act_on_table, _member(ctx), meant, use_case, reason, subject
    )
    await ctx.show([f"{title_link(table)}: you {said(done, table.names)}."])


async def ban(ctx: Context, user_id: UserId, reason: str, banned: bool) -> None:
    await ctx.begin()
    await ctx.write(servers.ban, _member(ctx), user_id, reason, banned)
    await ctx.show([f"<@{user_id}> {'is banned from' if banned else 'may play'} games here."])


async def table_choices(ctx: Context, text: str) -> list[Choice]:
    return choices_like(text, await ctx.read(servers.labels, _member(ctx)), unfinished=True)


def _member(ctx: Context) -> Member:
    interaction, user = ctx.interaction, ctx.interaction.user
    roles = user.roles if isinstance(user, discord.Member) else []
    role_ids = frozenset(role.id for role in roles if not role.is_default())
    return Member(
        interaction.guild_id or 0, ctx.user_id, interaction.permissions.manage_guild, role_ids
    )


def _missing_permissions(ctx: Context, setup: Setup) -> dict[int, list[str]]:
    interaction, guild = ctx.interaction, ctx.interaction.guild
    missing = {interaction.channel_id or 0: permissions.missing(interaction.app_permissions)}
    if not (guild and setup.channels):
        return missing
    channels = filter(None, map(guild.get_channel, setup.channels))
    return {c.id: permissions.missing(c.permissions_for(guild.me)) for c in channels}
