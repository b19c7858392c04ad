"""Opening a table, and the lobby's buttons."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import discord

from bot import permissions
from bot.handlers.visit import Visit
from bot.messages.blocks import Buttons, Link, table_url
from bot.messages.components import sendable
from bot.messages.ids import Press, Verb
from bot.messages.lobby import lobby as lobby_message
from bot.store import outbox, tables
from bot.tables import lobby
from bot.tables.sitting import Sitting
from bot.tables.table import TableId
from games.core.game import AnyGame
from games.core.refusal import Refused
from games.core.words import listed

# Held from a change until its edit has landed, so that the lobby never goes back in time.
_editing: WeakValueDictionary[TableId, asyncio.Lock] = WeakValueDictionary()


async def new(visit: Visit, game: AnyGame) -> None:
    interaction = visit.interaction
    channel = interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refused("Each game gets its own thread, so use /new in a server's text channel.")
    _check_permissions(interaction)
    table = lobby.new_table(game, channel.guild.id, channel.id, visit.account)
    async with visit.hall.database.writing() as tx:
        await tables.add(tx, table)
    sent = await interaction.response.send_message(view=sendable(lobby_message(table)).view)
    async with visit.hall.change(table.id) as sitting:
        sitting.table.lobby_id = sent.message_id


async def join(visit: Visit, press: Press) -> None:
    async with _changing(visit, press) as sitting:
        lobby.join(sitting.table, visit.account)


async def leave(visit: Visit, press: Press) -> None:
    async with _changing(visit, press) as sitting:
        lobby.leave(sitting.table, visit.user_id)


async def change_computers(visit: Visit, press: Press) -> None:
    async with _changing(visit, press) as sitting:
        table = sitting.table
        lobby.check_host(table, visit.user_id)
        # The button carries the count that it saw, so a double click changes it once.
        if press.number == len(table.computers):
            adding = press.verb is Verb.ADD_COMPUTER
            (lobby.add_computer if adding else lobby.remove_computer)(table)


async def choose(visit: Visit, press: Press) -> None:
    async with _changing(visit, press) as sitting:
        lobby.check_host(sitting.table, visit.user_id)
        lobby.choose(sitting.table, press.value, visit.selected or "")


async def start(visit: Visit, press: Press) -> None:
    async with _changing(visit, press) as sitting:
        lobby.check_host(sitting.table, visit.user_id)
        _check_permissions(visit.interaction)
        await sitting.start()


async def rematch(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.change(press.table_id) as sitting:
        old = sitting.table
        table = lobby.rematch(old, visit.account)
        if opened := old.rematch_id is None:
            await tables.add(sitting.tx, table)
            old.rematch_id = table.id
            await sitting.owe_to(outbox.Destination(table.id), outbox.Lobby())
        elif old.rematch_id:
            table = await tables.load(sitting.tx, old.rematch_id)
    news = (
        "The rematch has a lobby, and you are its host." if opened else "A rematch is already on."
    )
    await visit.show([news, Buttons([Link("Go to the rematch", table_url(table))])])


@asynccontextmanager
async def _changing(visit: Visit, press: Press) -> AsyncIterator[Sitting]:
    await visit.begin_in_place()
    async with _editing.setdefault(press.table_id, asyncio.Lock()):
        async with visit.hall.change(press.table_id) as sitting:
            table, pressed = sitting.table, visit.interaction.message
            if not pressed or pressed.channel.id != table.channel_id:
                raise Refused("That button does not belong to this lobby.")
            table.lobby_id = table.lobby_id or pressed.id
            yield sitting
        await visit.show(lobby_message(table))


def _check_permissions(interaction: discord.Interaction) -> None:
    if missing := permissions.missing(interaction.app_permissions):
        raise Refused(
            f"To run a game in this channel I need {listed(missing)}. An admin can grant that "
            "under Edit Channel › Permissions."
        )
