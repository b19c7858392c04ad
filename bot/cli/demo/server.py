"""The simulated server, with its channels, roles and people."""

import discord
import simcord
from simcord.backend.serializers import guild_create_payload

from bot import permissions
from bot.cli.demo.setup import NAMES
from games.registry import GAMES, UNLISTED

# simcord asks for Manage Channels to edit a thread, which Discord does not ask of its maker.
_BOT_PERMISSIONS = permissions.NEEDED | discord.Permissions(manage_channels=True)


class Server:
    """The first of its people has Manage Server."""

    def __init__(self, env: simcord.Env, people: int) -> None:
        self.env = env
        env.backend.bot_user.name = "Polemos"
        self.guild = guild = env.create_guild("Polemos demo")
        bot_role = guild.roles["Polemos"]
        env.backend.edit_role(guild.id, bot_role.id, {"permissions": _BOT_PERMISSIONS.value})
        moderators = guild.create_role(
            "Moderators", permissions=discord.Permissions(manage_guild=True)
        )
        players = guild.create_role("Players", mentionable=True)
        first, *others = map(env.create_user, NAMES[:people])
        self.people = [
            guild.add_member(first, roles=[players, moderators]),
            *(guild.add_member(user, roles=[players]) for user in others),
        ]

        self.general = guild.create_text_channel("general")
        env.backend.edit_guild(guild.id, {"system_channel_id": self.general.id})
        self.games = guild.create_text_channel("games")
        self._create_forum()
        guild.create_text_channel(
            "mod-log",
            overwrites={
                guild.default_role: discord.PermissionOverwrite(view_channel=False),
                moderators: discord.PermissionOverwrite(view_channel=True),
                bot_role: discord.PermissionOverwrite(view_channel=True),
            },
        )

    def _create_forum(self) -> None:
        backend = self.env.backend
        titles = [game.title for game in GAMES.values() if game.key not in UNLISTED]
        tags = [
            {**discord.ForumTag(name=name).to_dict(), "id": str(backend.snowflake())}
            for name in [*titles, "Open", "Running", "Finished"]
        ]
        forum = self.guild.create_forum_channel("tables")
        backend.edit_channel(forum.id, {"available_tags": tags})

    async def add_the_bot(self) -> None:
        """Tell the bot that it has just joined. simcord makes every server with the bot in it."""
        backend = self.env.backend
        joined = dict(guild_create_payload(backend, backend.get_guild(self.guild.id)))
        del joined["unavailable"]  # Discord gives that only for a server that the bot was in.
        backend.emit("GUILD_CREATE", joined)
        await self.env.settle()
