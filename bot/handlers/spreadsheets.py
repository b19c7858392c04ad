"""`/template`, `/upload` and `/export`."""

import asyncio
from pathlib import PurePath

import discord

from bot.handlers.context import Context
from bot.handlers.finding import only_table
from bot.messages import spreadsheets as messages
from bot.messages.saved import saving
from bot.play import spreadsheets
from bot.play.owners import recipient
from bot.spreadsheets.grid import check_file
from bot.spreadsheets.kinds import kind_named
from bot.spreadsheets.reading import read


async def template(ctx: Context, kind: str) -> None:
    await ctx.show(messages.template(kind_named(kind).material))


async def upload(
    ctx: Context,
    kind: str,
    file: discord.Attachment,
    *,
    whose: str | None,
    guest: str | None,
    name: str | None,
    shared: bool | None,
) -> None:
    await ctx.begin()
    game, material = kind_named(kind)
    table = await only_table(ctx, game)
    seat = recipient(table, table.seating.player(ctx.user_id), material, whose, guest)
    check_file(file.filename, file.size)
    reading = await asyncio.to_thread(read, await file.read(), material)
    name = name or PurePath(file.filename).stem.replace("_", " ")
    proposed, to_save, room = await ctx.change(
        table.id, spreadsheets.propose_file, ctx.user_id, reading, seat, name=name, shared=shared
    )
    await ctx.show(messages.proposal(proposed, ctx.user_id, saving(to_save, room)))


async def export(ctx: Context) -> None:
    await ctx.begin()
    table = await only_table(ctx)
    sheets = await ctx.read(spreadsheets.books, table, ctx.user_id)
    await ctx.show(await asyncio.to_thread(messages.books, table, sheets))
