"""A lobby's buttons, and `/invite`."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Concatenate
from weakref import WeakValueDictionary

import discord

from bot.handlers.channels import games_channel
from bot.handlers.context import Context, P
from bot.handlers.greeting import greet
from bot.handlers.members import invitee
from bot.handlers.opening import make_room
from bot.messages.blocks import Field, Form
from bot.messages.ids import Press, Route, number_in
from bot.messages.links import title_link
from bot.messages.lobbies import calls
from bot.messages.lobbies.lobby import lobby
from bot.model import letters
from bot.model.ids import TableId
from bot.play.change import Change
from bot.play.lobbies import invitations, joining, opening, starting
from bot.play.telling import live
from games.core.refusal import Refused

# Held from a change until its edit has landed, so that edits cannot arrive out of order.
_editing: WeakValueDictionary[TableId, asyncio.Lock] = WeakValueDictionary()


async def invite(ctx: Context, member: discord.Member) -> None:
    await ctx.begin()
    table = await ctx.read(invitations.lobby_of, ctx.member, ctx.interaction.channel_id)
    await ctx.change(table.id, invitations.invite, ctx.user_id, invitee(ctx, member))
    await ctx.show([f"A seat in {title_link(table)} is kept for <@{member.id}>."])


async def join(ctx: Context, press: Press) -> None:
    team = number_in(ctx.selected) if ctx.selected else None
    await _change(ctx, press, joining.join, ctx.account, team)
    await greet(ctx, (await ctx.table(press.table_id)).title)


async def leave(ctx: Context, press: Press) -> None:
    await _change(ctx, press, invitations.leave_or_decline, ctx.user_id)


async def remove(ctx: Context, press: Press) -> None:
    await _change(ctx, press, invitations.remove, ctx.user_id, ctx.selected or "")


async def change_computers(ctx: Context, press: Press) -> None:
    add = press.route is Route.ADD_COMPUTER
    await _change(ctx, press, joining.change_computers, ctx.user_id, press.number, add=add)


async def ask_guest(ctx: Context, press: Press) -> None:
    joining.check_host(await ctx.table(press.table_id), ctx.user_id)
    field = Field("name", "The guest's name", "", 32)
    await ctx.ask(Form("Add a guest", press._replace(route=Route.ADD_SEAT), [field]))


async def change_seats(ctx: Context, press: Press) -> None:
    guest, add = ctx.entered.get("name", ""), press.route is Route.ADD_SEAT
    await _change(ctx, press, joining.change_seats, ctx.user_id, press.number, guest, add=add)


async def choose(ctx: Context, press: Press) -> None:
    await _change(ctx, press, joining.choose, ctx.user_id, press.value, ctx.selected or "")


async def start(ctx: Context, press: Press) -> None:
    if press.value != calls.ELSEWHERE:
        games_channel(ctx)  # It refuses if a permission is missing.
    await _change(ctx, press, starting.start, ctx.user_id)


async def _change(
    ctx: Context,
    press: Press,
    use_case: Callable[Concatenate[Change, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run a use case for a lobby's button.

    A press on the lobby's own message changes it in place. Any other is answered in private.
    """
    elsewhere = press.value == calls.ELSEWHERE
    await (ctx.begin() if elsewhere else ctx.begin_in_place())
    async with _editing.setdefault(press.table_id, asyncio.Lock()):
        table, pressed = await ctx.table(press.table_id), ctx.interaction.message
        if elsewhere:
            await ctx.service.close_if_deleted([table])
            if ctx.pressed_dm:  # It is to show the answer, so no panel may replace it.
                await ctx.change(table.id, live.forget, ctx.pressed_dm)
        elif not pressed or pressed.channel.id != table.delivery.lobby_place:
            raise Refused(
                "I do not know this message as that lobby. If it is new, try in a moment."
            )
        elif not table.delivery.lobby_id:
            await ctx.change(table.id, opening.lobby_shown, pressed.id)
        if press.route is Route.JOIN:
            await make_room(ctx, table.guild_id)
        await ctx.change(table.id, use_case, *args, **kwargs)
        if elsewhere:
            await ctx.change(table.id, Change.owe, letters.Lobby())
        table = await ctx.table(table.id)
        await ctx.show(calls.done(table, press.route) if elsewhere else lobby(table))
