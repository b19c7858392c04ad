"""The real bot on simcord's simulated Discord, served to a browser."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from pydantic import SecretStr

from bot.cli.demo_page import served
from bot.client import Polemos
from bot.handlers import panels
from bot.handlers.context import Context
from bot.messages.ids import Press, Route
from bot.messages.post import thread_name
from bot.model.ids import TableId
from bot.model.people import Account
from bot.model.player import Player
from bot.model.table import Table
from bot.play.batch import Batch
from bot.play.lobbies import opening, starting
from bot.play.lobbies.joining import PACE
from bot.settings import Settings
from bot.store import tables
from games.core.game import AnyGame

PATIENCE = 120
"""Seconds that simcord waits for the bot after a click."""
_TABLE = TableId(1)
_ARMY = "Warlord 140, 2x Spearmen 120, Archers 90, Riders 160"


class DemoBot(Polemos):
    """The page shows one thread and no lobby, so a rematch starts at once, in that thread."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        ctx = self.context(interaction)
        press = Press.parse(ctx.custom_id)
        if press and press.route is Route.REMATCH:
            await ctx.serve(_rematch, press.table_id)
        else:
            await super().on_interaction(interaction)


async def serve(
    game: AnyGame, people: int, practice: bool, port: int, opened: Callable[[str], None]
) -> None:
    with TemporaryDirectory(prefix="polemos-demo-") as folder:
        settings = Settings(
            _env_file=None, discord_token=SecretStr(""), polemos_database=Path(folder, "demo.db")
        )
        async with simcord.run(DemoBot(settings), shard_count=1, settle_timeout=PATIENCE) as env:
            viewers, thread = await start(env, game, people, practice)
            async with (
                env.preview(thread, viewers=viewers, layout="channel") as page,
                served(page.url, port) as url,
            ):
                await asyncio.to_thread(opened, url)
                await page.wait_closed()


async def start(
    env: simcord.Env, game: AnyGame, people: int, practice: bool
) -> tuple[list[simcord.MemberActor], simcord.ChannelHandle]:
    """Start a game in a new server, and open everyone's panel.

    The first person hosts, or referees.
    """
    env.backend.bot_user.name = "Polemos"
    guild = env.create_guild("Polemos demo")
    channel = guild.create_text_channel("games")
    names = ["Guest", *(f"Guest {number}" for number in range(2, people + 1))]
    viewers = [guild.add_member(env.create_user(name)) for name in names]
    host, *others = viewers
    kind = {"game": game.referee.mode_of, "mode": game.key} if game.referee else {"game": game.key}
    await host.slash(channel, "new", **kind, practice=practice)
    if not practice:
        lobby = channel.history()[-1]
        await (_seat_for_referee if game.referee else _seat)(game, lobby, host, others)
        await host.click(lobby, label="Start")
    thread = channel.threads[-1]
    if game.key == "tabletop":
        for name in [*names[1:], *map(_guest, range(len(others), game.seats[0]))]:
            await host.slash(thread, "tabletop roster", units=_ARMY, player=name)
    for viewer in viewers:
        await viewer.slash(thread, "play")
    return viewers, thread


async def _seat(
    game: AnyGame,
    lobby: discord.Message,
    host: simcord.MemberActor,
    others: list[simcord.MemberActor],
) -> None:
    await host.select(lobby, ["0"], custom_id=str(Press(Route.SET, _TABLE, value=PACE)))
    for person in others:
        await person.click(lobby, label="Join")
    for _ in range(game.seats[0] - len(others) - 1):
        await host.click(lobby, label="Add computer")


async def _seat_for_referee(
    game: AnyGame,
    lobby: discord.Message,
    host: simcord.MemberActor,
    others: list[simcord.MemberActor],
) -> None:
    for seat in range(max(game.seats[0], len(others))):
        if game.teams:
            if seat >= game.seats[0]:
                await host.click(lobby, label="Add faction")
            if seat < len(others):
                join = str(Press(Route.JOIN, _TABLE, value="team"))
                await others[seat].select(lobby, [str(seat)], custom_id=join)
        elif seat < len(others):
            await others[seat].click(lobby, label="Join")
        else:
            form = await host.click(lobby, label="Add guest")
            await host.submit_modal(form, {"name": _guest(seat)})


def _guest(seat: int) -> str:
    return f"Seat {seat + 1}"


async def _rematch(ctx: Context, table_id: TableId) -> None:
    await ctx.begin()
    table = await ctx.write(_play_again, table_id, ctx.account)
    if isinstance(thread := ctx.interaction.channel, discord.Thread):
        await thread.edit(name=thread_name(table))
    await ctx.service.computers_done(table.id)
    await panels.show_last(ctx, await ctx.scene(table.id))


async def _play_again(batch: Batch, table_id: TableId, host: Account) -> Table:
    """A rematch that starts at once with the same people, and takes over the game's thread."""
    async with batch.changing(table_id) as change:
        old = change.table
        if old.rematch_id:
            return await tables.load(batch.tx, old.rematch_id)
        table = opening.same_again(old, host)
        table.seating.size, table.refereeing.guests = old.seating.size, old.refereeing.guests
        table.seating.players = [
            Player(each.user_id, each.seat, each.name, referee=each.referee)
            for each in old.seating.all_who_played
        ]
        await opening.open_table(batch, table)
        thread_id, old.delivery.thread_id, old.rematch_id = old.delivery.thread_id, None, table.id
    async with batch.changing(table.id) as change:
        change.table.delivery.thread_id = thread_id
        await starting.start_game(change)
    return change.table
