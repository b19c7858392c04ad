"""Opening a table, and the lobby's buttons."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Concatenate
from weakref import WeakValueDictionary

import discord

from bot import faults, permissions
from bot.handlers.context import Context, P
from bot.messages.blocks import Buttons, Field, Form, Link, table_url
from bot.messages.ids import Press, Route, number_in
from bot.messages.lobbies.lobby import lobby, not_added
from bot.model.ids import TableId
from bot.play.change import Change
from bot.play.lobbies import joining, opening
from games.core.game import LENGTH, AnyGame
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import EVERY, GAMES

# Held from a change until its edit has landed, so that edits cannot arrive out of order.
_editing: WeakValueDictionary[TableId, asyncio.Lock] = WeakValueDictionary()


async def new(ctx: Context, key: str, mode: str | None, practice: bool, length: str | None) -> None:
    game = GAMES[key] if mode is None else _mode_of(GAMES[key], mode)
    channel, client = ctx.interaction.channel, ctx.interaction.client
    if ctx.interaction.guild_id and not client.get_guild(ctx.interaction.guild_id):
        await ctx.show(not_added(permissions.invite_link(ctx.interaction.application_id)))
        return
    if not isinstance(channel, discord.TextChannel):
        raise Refused("Each game gets its own thread, so use /new in a server's text channel.")
    _check_permissions(ctx.interaction)
    table = opening.new_table(game, channel.guild.id, channel.id, ctx.account)
    if length:
        joining.set_option(table, LENGTH, length)
    await ctx.write(opening.open_lobby, table, practice)
    try:
        message_id = await ctx.post(lobby(table))
    except faults.OUTSIDE:
        await ctx.change(table.id, Change.retry_letters)  # The lobby is posted instead, at once.
        return
    await ctx.change(table.id, opening.lobby_shown, message_id)
    if practice:
        await ctx.show(lobby(await ctx.table(table.id)))


async def join(ctx: Context, press: Press) -> None:
    team = number_in(ctx.selected) if ctx.selected else None
    await _change(ctx, press, joining.join, ctx.account, team)


async def leave(ctx: Context, press: Press) -> None:
    await _change(ctx, press, joining.leave, ctx.user_id)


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
    _check_permissions(ctx.interaction)
    await _change(ctx, press, opening.start_as_host, ctx.user_id)


async def rematch(ctx: Context, press: Press) -> None:
    await ctx.begin()
    table, is_new = await ctx.write(opening.rematch, press.table_id, ctx.account)
    news = (
        "The rematch has a lobby, and you are its host." if is_new else "A rematch is already on."
    )
    news = "The rematch has begun." if table.practice else news
    await ctx.show([news, Buttons([Link("Go to the rematch", table_url(table))])])


async def _change(
    ctx: Context,
    press: Press,
    use_case: Callable[Concatenate[Change, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    await ctx.begin_in_place()
    async with _editing.setdefault(press.table_id, asyncio.Lock()):
        delivery, pressed = (await ctx.table(press.table_id)).delivery, ctx.interaction.message
        if not pressed or pressed.channel.id != delivery.channel_id:
            raise Refused("That button does not belong to this lobby.")
        if not delivery.lobby_id:
            await ctx.change(press.table_id, opening.lobby_shown, pressed.id)
        await ctx.change(press.table_id, use_case, *args, **kwargs)
        await ctx.show(lobby(await ctx.table(press.table_id)))


def _mode_of(game: AnyGame, mode: str) -> AnyGame:
    chosen = EVERY[mode]
    if chosen.referee and chosen.referee.mode_of != game.key:
        raise Refused(f"{chosen.title} is a mode of {GAMES[chosen.referee.mode_of].title}.")
    return chosen


def _check_permissions(interaction: discord.Interaction) -> None:
    if missing := permissions.missing(interaction.app_permissions):
        raise Refused(
            f"To run a game in this channel I need {listed(missing)}. An admin can grant that "
            "under Edit Channel › Permissions."
        )
