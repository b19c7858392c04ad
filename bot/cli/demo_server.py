"""The real bot on simcord's simulated Discord, served to a browser."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from pydantic import SecretStr

from bot.client import Polemos
from bot.messages.ids import Press, Route
from bot.model.ids import TableId
from bot.play.lobbies.joining import PACE
from bot.settings import Settings
from games.core.game import AnyGame

NO_CLOCK = Press(Route.SET, TableId(1), value=PACE)
PATIENCE = 120
"""Seconds that simcord waits for the bot after a click."""


async def serve(game: AnyGame, port: int, practice: bool, opened: Callable[[str], None]) -> None:
    with TemporaryDirectory(prefix="polemos-demo-") as folder:
        settings = Settings(
            _env_file=None, discord_token=SecretStr(""), polemos_database=Path(folder, "demo.db")
        )
        async with simcord.run(Polemos(settings), settle_timeout=PATIENCE) as env:
            env.backend.bot_user.name = "Polemos"
            guild = env.create_guild("Polemos demo")
            channel = guild.create_text_channel("games")
            you = guild.add_member(env.create_user("guest", global_name="Guest"))
            await you.slash(channel, "new", game=game.key, practice=practice)
            if not practice:
                await _set_up(you, _latest_lobby(channel), game)
            # The page shows one thread, so each rematch gets a page of its own.
            while True:
                lobby = _latest_lobby(channel)
                if lobby.id not in [thread.id for thread in channel.threads]:
                    await you.click(lobby, label="Start")
                thread = channel.threads[-1]
                await you.slash(thread, "play")
                async with env.preview(thread, viewers=[you], layout="channel", port=port) as page:
                    await asyncio.to_thread(opened, page.url)
                    while _latest_lobby(channel).id == lobby.id:  # noqa: ASYNC110
                        await asyncio.sleep(1)
                    await asyncio.sleep(1)


async def _set_up(you: simcord.MemberActor, lobby: discord.Message, game: AnyGame) -> None:
    await you.select(lobby, ["0"], custom_id=str(NO_CLOCK))
    for _ in range(game.seats[0] - 1):
        await you.click(lobby, label="Add computer")


def _latest_lobby(channel: simcord.ChannelHandle) -> discord.Message:
    return [message for message in channel.history() if message.components][-1]
