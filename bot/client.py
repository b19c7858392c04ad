"""The bot as Discord sees it."""

import logging

import discord
from discord import InteractionType, app_commands
from discord.ext import commands

from bot import faults, utc
from bot.handlers.context import Context
from bot.handlers.router import dispatch
from bot.messages.commands import learn_mentions
from bot.play import finding
from bot.service.pacing import paced
from bot.service.scheduler import Service
from bot.service.waker import Waker
from bot.settings import Settings
from games.core.words import counted
from games.registry import GAMES, MODES

# The bot has no use for voice.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

log = logging.getLogger(__name__)

COGS = ("tables", "players", "history", "deal", "league", "admin", "spreadsheets", "saved")


class Tree(app_commands.CommandTree["Polemos"]):
    async def on_error(
        self, interaction: discord.Interaction["Polemos"], error: app_commands.AppCommandError
    ) -> None:
        await interaction.client.context(interaction).fail(error)


class Polemos(commands.AutoShardedBot):
    service: Service

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=paced(),
            tree_cls=Tree,
        )
        self.settings = settings
        self._shards_down: dict[int, list[discord.Guild]] = {}
        """The shards that are disconnected, each with the servers that it had."""
        self._departed: list[discord.Guild] = []
        self._resync = Waker(lambda: self.dispatch("sync_due"))

    async def setup_hook(self) -> None:
        self.service = await Service.start(self, self.settings)
        for cog in (*COGS, *GAMES, *MODES):
            await self.load_extension(f"cogs.{cog}")
        await self._sync()

    async def _sync(self) -> None:
        """Send Discord the slash commands. If that fails it keeps the old ones, so games go on."""
        try:
            learn_mentions(await self.tree.sync())
        except faults.OUTSIDE as error:
            log.warning("Discord has not taken the slash commands, and is asked again: %s", error)
            self._resync.wake_within(15 * utc.MINUTE)

    async def on_sync_due(self) -> None:
        await self._sync()

    async def close(self) -> None:
        self._resync.cancel()
        if hasattr(self, "service"):
            await self.service.stop()
        await super().close()

    def context(self, interaction: discord.Interaction) -> Context:
        self.service.track_interaction()
        return Context(interaction, self.service)

    async def on_ready(self) -> None:
        async with self.service.transactions.reading() as tx:
            games = counted(await finding.count_running(tx), "running game")
        log.info("Connected, with %s and %s.", counted(len(self.guilds), "server"), games)
        await self._follow_shards()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id not in self._shards_down and not self.is_closed():
            log.info("Shard %d has lost its connection. Clocks stop until it is back.", shard_id)
        self._shards_down[shard_id] = [each for each in self.guilds if each.shard_id == shard_id]
        await self._follow_shards()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._note_back(shard_id)
        await self._follow_shards()

    async def on_shard_connect(self, shard_id: int) -> None:
        """Notice the servers that removed the bot while this shard was down.

        A new session replaces the cached object of each server that still has the bot, so an old
        object marks one that does not. `on_shard_ready` is not used, because discord.py can drop it
        when two shards connect together.
        """
        for guild in filter(self._is_cached, self._note_back(shard_id)):
            log.info("Left server %d meanwhile. Its games are paused.", guild.id)
            self._departed.append(guild)
        await self._follow_shards()

    def _note_back(self, shard_id: int) -> list[discord.Guild]:
        """Gives the servers that the shard had when it went down."""
        if shard_id in self._shards_down:
            log.info("Shard %d is back.", shard_id)
        return self._shards_down.pop(shard_id, [])

    def _is_cached(self, guild: discord.Guild) -> bool:
        return self.get_guild(guild.id) is guild

    async def _follow_shards(self) -> None:
        if self.is_ready():
            down = len(self._shards_down)
            await self.service.connected(wholly=not down, at_all=down < len(self.shards))
            if not down:
                await self._follow_membership()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Joined server %d.", guild.id)
        await self._follow_membership()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Left server %d. Its games are paused.", guild.id)
        await self._follow_membership()

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        if not update.data["thread_metadata"].get("locked"):
            await self.service.thread_unlocked(update.thread_id)

    async def on_raw_thread_delete(self, deletion: discord.RawThreadDeleteEvent) -> None:
        await self.service.thread_deleted(deletion.thread_id)

    async def _follow_membership(self) -> None:
        if self.is_ready():  # Until then, some shards' servers are unknown.
            departed = {guild.id for guild in self._departed if self._is_cached(guild)}
            await self.service.servers_are(
                [each for each in self.guilds if each.id not in departed]
            )

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            await self.context(interaction).serve(dispatch)


def create_bot() -> Polemos:
    """The unstarted bot, set up from the environment."""
    return Polemos(Settings())
