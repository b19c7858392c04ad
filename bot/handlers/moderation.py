"""`/admin`. A server can show any command to anyone, so its use cases check who is asking."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Concatenate

import discord

from bot.handlers.channels import id_of_channel
from bot.handlers.context import Context, P
from bot.handlers.finding import choices_like
from bot.handlers.members import invitee
from bot.messages import moderation as messages
from bot.messages.ids import Press
from bot.messages.links import title_link
from bot.messages.text import said
from bot.model.ids import UserId
from bot.model.table import Table
from bot.play.moderation import reports, servers
from bot.play.moderation.acts import Replace, TableAct
from bot.service.delivery.servers import games_channels
from games.core.ask import Choice


async def with_report_notice(
    ctx: Context,
    handler: Callable[Concatenate[Context, P], Awaitable[None]],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run an `/admin` command's handler, and have its answer say if a report waits."""
    await _mention_reports(ctx)
    await handler(ctx, *args, **kwargs)
    if ctx.postscript and ctx.has_posted:
        await ctx.tell_apart(ctx.postscript)


async def list_tables(ctx: Context, press: Press) -> None:
    await ctx.begin()
    page = await ctx.read(servers.live_tables, ctx.member, press.number, messages.PAGE)
    await ctx.show(messages.tables_page(*page))


async def audit(ctx: Context, press: Press) -> None:
    await ctx.begin()
    rows, more = await ctx.write(reports.read_audit, ctx.member, press.number, messages.AUDIT_PAGE)
    await _mention_reports(ctx)
    await ctx.show(messages.audit_page(rows, press.number, more))


async def read_reports(ctx: Context, _press: Press) -> None:
    await ctx.begin()
    rows = await ctx.write(reports.read_unread, ctx.member, messages.AUDIT_PAGE)
    await _mention_reports(ctx)
    await ctx.show(messages.reports_page(rows))


async def act(
    ctx: Context, which: str | None, reason: str, what: TableAct, *, confirmed: bool = False
) -> None:
    """Do something to one table, log it and announce it there."""
    await ctx.begin()
    meant = which or ctx.interaction.channel_id or 0
    done = await ctx.write(
        servers.act_on_table, ctx.member, meant, what, reason, confirmed=confirmed
    )
    await _show_done(ctx, *done)


async def replace(
    ctx: Context,
    which: str | None,
    reason: str,
    user_id: UserId,
    substitute: discord.Member | None,
    *,
    confirmed: bool,
) -> None:
    replacing = Replace(user_id, invitee(ctx, substitute) if substitute else None)
    await act(ctx, which, reason, replacing, confirmed=confirmed)


async def resume(ctx: Context, which: str | None, reason: str) -> None:
    await ctx.begin()
    guild, meant = ctx.interaction.guild, which or ctx.interaction.channel_id or 0
    channels = {channel.id for channel in games_channels(guild)} if guild else set()
    done = await ctx.write(servers.resume, ctx.member, meant, reason, id_of_channel(ctx), channels)
    await _show_done(ctx, *done)


async def ban(ctx: Context, user_id: UserId, reason: str, *, confirmed: bool) -> None:
    await ctx.begin()
    await ctx.write(servers.ban, ctx.member, user_id, reason, confirmed=confirmed)
    await ctx.show([f"<@{user_id}> is banned from games here."])


async def unban(ctx: Context, user_id: UserId, reason: str) -> None:
    await ctx.begin()
    await ctx.write(servers.unban, ctx.member, user_id, reason)
    await ctx.show([f"<@{user_id}> may play games here."])


async def holiday(ctx: Context, days: int, reason: str) -> None:
    await ctx.begin()
    until = await ctx.write(servers.holiday, ctx.member, days, reason)
    stopped = f"All clocks here are stopped until <t:{until}:f>. People can still move."
    await ctx.show([stopped if days else "The holiday is over, and clocks are running again."])


async def table_choices(ctx: Context, text: str, *, finished: bool = False) -> list[Choice]:
    labels = await ctx.read(servers.table_labels, ctx.member, finished=finished)
    return await asyncio.to_thread(choices_like, text, labels, unfinished=True)


async def _show_done(ctx: Context, table: Table, done: str) -> None:
    await ctx.show([f"{title_link(table)}: you {said(done, table.names)}."])


async def _mention_reports(ctx: Context) -> None:
    waits = await ctx.read(reports.one_waits_for, ctx.member)
    ctx.postscript = messages.report_waits() if waits else []
