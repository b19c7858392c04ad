"""`/template`, `/upload`, a pasted list, and `/export`."""

import asyncio
from pathlib import PurePath

import discord

from bot.handlers.context import Context
from bot.handlers.finding import only_table
from bot.messages import spreadsheets as messages
from bot.messages.commands import clickable
from bot.messages.components import LONGEST_FIELD
from bot.messages.ids import Press
from bot.messages.saved import saving
from bot.model.table import Table
from bot.play import spreadsheets
from bot.play.owners import recipient
from bot.spreadsheets.grid import check_file
from bot.spreadsheets.kinds import kind_named
from bot.spreadsheets.reading import read
from games.core.materials import Material
from games.core.refusal import Refused
from games.core.seats import REFEREE

NEARLY_FULL = LONGEST_FIELD - 20
"""A client cuts a paste off at the field's limit, and may then trim the spaces at its ends."""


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


async def ask_for_list(ctx: Context, press: Press) -> None:
    table = await ctx.table(press.table_id)
    player, material = table.seating.player(ctx.user_id), await _asked_for(ctx, table, press)
    await ctx.ask(messages.paste_form(table, player, material))


async def take_list(ctx: Context, press: Press) -> None:
    await ctx.begin_apart()  # So that it comes below any refusal of an earlier try.
    table, text = await ctx.table(press.table_id), ctx.entered.get("list", "")
    material = await _asked_for(ctx, table, press)
    if len(text.encode("utf-16-le")) // 2 >= NEARLY_FULL:  # An emoji may count as two.
        raise Refused(
            f"This list fills the form, which holds {LONGEST_FIELD:,} characters, so its end is "
            "probably cut off. Save it as a .txt file and send that with /upload, or delete the "
            "lines of options and paste it again."
        )
    if not text.strip():
        raise Refused("The form was empty. Copy the list in your app, and paste it there.")
    reading = await asyncio.to_thread(read, text.encode(), material)
    seats = {str(seat): seat for seat in range(table.seating.size)}
    whose = seats.get(ctx.entered.get("seat", ""), REFEREE)
    proposed = await ctx.change(table.id, spreadsheets.propose_pasted, ctx.user_id, reading, whose)
    footnote = clickable("To keep a list for another evening, send it as a file with /upload.")
    await ctx.show(messages.proposal(proposed, ctx.user_id, footnote))


async def _asked_for(ctx: Context, table: Table, press: Press) -> Material:
    table.check_running()
    view = (await ctx.scene(table.id)).view
    for material in table.game.materials:
        if material.key == press.value and material.is_asked_for(view):
            return material
    raise Refused("The game has begun, so it takes no pasted list. /upload adds units to an army.")


async def export(ctx: Context) -> None:
    await ctx.begin()
    table = await only_table(ctx)
    sheets = await ctx.read(spreadsheets.books, table, ctx.user_id)
    await ctx.show(await asyncio.to_thread(messages.books, table, sheets))
