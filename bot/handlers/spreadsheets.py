"""`/template`, `/upload` and `/export`."""

import asyncio

import discord

from bot.handlers.finding import candidates
from bot.handlers.visit import Visit
from bot.messages import spreadsheets as messages
from bot.spreadsheets import ledger, loading
from bot.spreadsheets.grid import check_size
from bot.spreadsheets.kinds import kind_named
from bot.spreadsheets.reading import read
from bot.tables.table import Table
from games.core.game import AnyGame
from games.core.refusal import Refused


async def template(visit: Visit, kind: str) -> None:
    await visit.show(messages.template(kind_named(kind).material))


async def upload(visit: Visit, kind: str, file: discord.Attachment, guest: str | None) -> None:
    await visit.begin()
    game, material = kind_named(kind)
    table = await _table_meant(visit, game)
    seat = loading.loader(table, table.player(visit.user_id), material, guest)
    check_size(file.size)
    reading = await asyncio.to_thread(read, await file.read(), material)
    async with visit.hall.change(table.id) as sitting:
        loading.propose(sitting, visit.user_id, seat, reading.action)
    await visit.show(messages.proposal(sitting.table, sitting.table.player(visit.user_id), reading))


async def export(visit: Visit) -> None:
    await visit.begin()
    table = await _table_meant(visit)
    async with visit.hall.database.reading() as tx:
        sheets = await ledger.books(tx, table, visit.user_id)
    await visit.show(await asyncio.to_thread(messages.books, table, sheets))


async def _table_meant(visit: Visit, game: AnyGame | None = None) -> Table:
    table, *others = await candidates(visit, game, out_of_turn=True)
    if others:
        raise Refused("That could mean several games. Type it in the game's thread.")
    return table
