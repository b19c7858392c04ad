"""`/admin`. A server can show any command to anyone, so its use cases check who is asking."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from bot import permissions
from bot.handlers.context import Context
from bot.handlers.finding import choices_like
from bot.messages import moderation as messages
from bot.messages.blocks import title_link
from bot.messages.ids import Press
from bot.messages.text import said
from bot.model.ids import UserId
from bot.model.moderation import Setup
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
    new = await ctx.write(servers.change_setup, ctx.member, settings, allow, disallow, games)
    await ctx.show(messages.setup_page(new, _missing_permissions(ctx, new)))


async def list_tables(ctx: Context, press: Press) -> None:
    await ctx.begin()
    page = await ctx.read(servers.live_tables, ctx.member, press.number, messages.PAGE)
    await ctx.show(messages.tables_page(*page))


async def audit(ctx: Context, press: Press) -> None:
    await ctx.begin()
    size = messages.AUDIT_PAGE
    rows = await ctx.read(servers.audit, ctx.member, size + 1, press.number * size)
    await ctx.show(messages.audit_page(rows[:size], press.number, len(rows) > size))


async def act(
    ctx: Context,
    which: str | None,
    reason: str,
    use_case: Callable[[Change], Awaitable[str]],
    subject: UserId | None = None,
    *,
    finished: bool = False,
) -> None:
    """Do something to one table, log it and announce it there."""
    await ctx.begin()
    meant = which or ctx.interaction.channel_id or 0
    table, done = await ctx.write(
        servers.act_on_table, ctx.member, meant, use_case, reason, subject, finished=finished
    )
    await ctx.show([f"{title_link(table)}: you {said(done, table.names)}."])


async def ban(ctx: Context, user_id: UserId, reason: str, banned: bool) -> None:
    await ctx.begin()
    await ctx.write(servers.ban, ctx.member, user_id, reason, banned)
    await ctx.show([f"<@{user_id}> {'is banned from' if banned else 'may play'} games here."])


async def holiday(ctx: Context, days: int, reason: str) -> None:
    await ctx.begin()
    until = await ctx.write(servers.holiday, ctx.member, days, reason)
    stopped = f"All clocks here are stopped until <t:{until}:f>. People can still move."
    await ctx.show([stopped if days else "The holiday is over, and clocks are running again."])


async def table_choices(ctx: Context, text: str, *, finished: bool = False) -> list[Choice]:
    labels = await ctx.read(servers.labels, ctx.member, finished=finished)
    return await asyncio.to_thread(choices_like, text, labels, unfinished=True)


def _missing_permissions(ctx: Context, setup: Setup) -> dict[int, list[str]]:
    interaction, guild = ctx.interaction, ctx.interaction.guild
    missing = {interaction.channel_id or 0: permissions.missing(interaction.app_permissions)}
    if not (guild and setup.channels):
        return missing
    channels = filter(None, map(guild.get_channel, setup.channels))
    return {c.id: permissions.missing(c.permissions_for(guild.me)) for c in channels}
