"""Opening a table, and the lobby's buttons."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import discord

from bot import permissions
from bot.clocks.pace import LOBBY_LIFE
from bot.handlers.visit import Visit
from bot.messages.blocks import Buttons, Field, Form, Link, table_url
from bot.messages.components import sendable
from bot.messages.ids import Press, Verb, number_in
from bot.messages.lobby import lobby as lobby_message
from bot.moderation.admission import check_may_open, check_may_sit
from bot.refereeing import lobby as refereed
from bot.store import guilds, letters, outbox, tables
from bot.store.database import Transaction
from bot.tables import lobby
from bot.tables.sitting import Sitting
from bot.tables.table import Status, Table, TableId
from games.core.game import AnyGame
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import EVERY, GAMES

# Held from a change until its edit has landed, so that the lobby never goes back in time.
_editing: WeakValueDictionary[TableId, asyncio.Lock] = WeakValueDictionary()


async def new(visit: Visit, key: str, mode: str | None, practice: bool) -> None:
    game = GAMES[key] if mode is None else _mode_of(GAMES[key], mode)
    interaction = visit.interaction
    channel = interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refused("Each game gets its own thread, so use /new in a server's text channel.")
    _check_permissions(interaction)
    table = lobby.new_table(game, channel.guild.id, channel.id, visit.account)
    if practice:
        lobby.make_practice(table)
    async with visit.hall.database.writing() as tx:
        table.pace = 0 if practice else (await guilds.setup_of(tx, table.guild_id)).pace
        await _open(tx, table)
    sent = await interaction.response.send_message(view=sendable(lobby_message(table)).view)
    async with visit.hall.change(table.id) as sitting:
        sitting.table.lobby_id = sent.message_id
        if practice:
            await sitting.start()
    if practice:
        await visit.show(lobby_message(sitting.table))


async def join(visit: Visit, press: Press) -> None:
    async with _changing(visit, press) as sitting:
        await check_may_sit(sitting.tx, sitting.table, visit.user_id)
        if sitting.table.rules.referee:
            team = number_in(visit.selected) if visit.selected else None
            refereed.join(sitting.table, visit.account, team)
        else:
            lobby.join(sitting.table, visit.account)


async def leave(visit: Visit, press: Press) -> None:
    async with _changing(visit, press) as sitting:
        (refereed if sitting.table.rules.referee else lobby).leave(sitting.table, visit.user_id)


async def change_computers(visit: Visit, press: Press) -> None:
    async with _changing(visit, press) as sitting:
        table = sitting.table
        lobby.check_host(table, visit.user_id)
        # The button carries the count that it saw, so a double click changes it once.
        if press.number == len(table.computers) and not table.rules.referee:
            adding = press.verb is Verb.ADD_COMPUTER
            (lobby.add_computer if adding else lobby.remove_computer)(table)


async def ask_guest(visit: Visit, press: Press) -> None:
    lobby.check_host(await visit.hall.table(press.table_id), visit.user_id)
    field = Field("name", "The guest's name", "", 32)
    await visit.ask(Form("Add a guest", press._replace(verb=Verb.ADD_SEAT), [field]))


async def change_seats(visit: Visit, press: Press) -> None:
    async with _changing(visit, press) as sitting:
        table = sitting.table
        lobby.check_host(table, visit.user_id)
        if press.verb is Verb.ADD_SEAT and not table.refereeing.teams:
            refereed.add_guest(table, visit.entered.get("name", ""))
        elif press.number == table.seats:
            (refereed.add_team if press.verb is Verb.ADD_SEAT else refereed.remove_last)(table)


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
        old, news = sitting.table, "A rematch is already on."
        table = lobby.rematch(old, visit.account)
        earlier = await tables.load(sitting.tx, old.rematch_id) if old.rematch_id else None
        if earlier and earlier.status is not Status.CANCELLED:
            table = earlier
        else:
            await _open(sitting.tx, table)
            old.rematch_id, news = table.id, "The rematch has a lobby, and you are its host."
            sitting.owe_to(outbox.Destination(table.id), letters.Lobby())
            sitting.owe(letters.Rematch())
            for player in old.people:
                if player.user_id != visit.user_id:
                    sitting.owe(letters.Rematch(), player.user_id)
    await visit.show([news, Buttons([Link("Go to the rematch", table_url(table))])])


async def _open(tx: Transaction, table: Table) -> None:
    await check_may_open(tx, table)
    table.alarm = table.opened + LOBBY_LIFE
    await tables.add(tx, table)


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
