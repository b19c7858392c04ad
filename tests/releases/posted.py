"""Putting today's bot in the place of a released one, with the messages that it had posted.

Release 0.2.0 made `posted-0.2.0.sqlite` through its own bot on simcord. It has a running game of
every kind, a lobby, and a Phalanx league in which Helen and Paris have each won their first game.
The JSON file beside it has the server, and a button of each kind with what it did in that release.
"""

import copy
import shutil

import msgspec
from discord import Permissions
from simcord.backend.models import Channel, Message, User
from simcord.builders import UserHandle
from simcord.components import walk_components
from simcord.results import ResponseMessage

from tests.server import Person, Shown

MODERATOR = "solon"


class Pressed(msgspec.Struct):
    """A button or menu, and what its release did when it was pressed."""

    channel_id: int
    message_id: int
    by: str
    custom_id: str
    chosen: str | None
    move: str | None
    changes: list[str]
    """Which of the `counts` it changed."""


class SavedServer(msgspec.Struct):
    elapsed: float
    guild_id: int
    users: list[User]
    channels: list[Channel]
    messages: list[Message]
    pressed: list[Pressed]


class Upgraded:
    """Today's bot in a saved server."""

    def __init__(self, server, fixture):
        self.server, self._fixture = server, fixture
        text = fixture.with_suffix(".json").read_bytes()
        self.saved = msgspec.json.decode(text, type=SavedServer)
        self.people = {}

    async def start(self):
        await self.server.restart(down_for=self.saved.elapsed, meanwhile=self._put_in_place)

    async def press(self, pressed):
        """From its message as the old release left it. A form that opens is filled in."""
        env = self.server.env
        (message,) = (copy.deepcopy(m) for m in self.saved.messages if m.id == pressed.message_id)
        env.backend.messages[message.channel_id][message.id] = message
        shown = Shown(env, ResponseMessage(env, message))
        return await self.people[pressed.by].pick(shown, (pressed.custom_id, pressed.chosen), _fill)

    def counts(self):
        return {
            "offers": self.server.sql("SELECT stage, count(*) FROM offers GROUP BY stage"),
            "players": self.server.sql("SELECT count(*) FROM players"),
            "tables": self.server.sql("SELECT status, count(*) FROM tables GROUP BY status"),
        }

    def _put_in_place(self):
        server, backend = self.server, self.server.env.backend
        shutil.copy(self._fixture, server.database)
        server.guild = server.env.create_guild("Troy", id=self.saved.guild_id)
        role = server.guild.create_role("Archons", permissions=Permissions(manage_guild=True))
        for user in self.saved.users:
            backend.users[user.id] = user
            roles = [role] if user.name == MODERATOR else []
            member = server.guild.add_member(UserHandle(server.env, user), roles=roles)
            self.people[user.name] = Person(server, member)
        guild = backend.get_guild(server.guild.id)
        for channel in self.saved.channels:
            backend.channels[channel.id], backend.messages[channel.id] = channel, {}
            if channel.guild_id is None:
                backend.dm_channels[channel.recipient_ids[0]] = channel.id
            else:
                (guild.thread_ids if channel.is_thread else guild.channel_ids).append(channel.id)
        for message in copy.deepcopy(self.saved.messages):
            backend.messages[message.channel_id][message.id] = message
        server.channel = server.guild.channels["games"]


def _fill(form):
    """A word in each field, and the first option of each menu."""
    parts = (part for part in walk_components(form["components"]) if "custom_id" in part)
    return {
        part["custom_id"]: [part["options"][0]["value"]] if "options" in part else "Zed"
        for part in parts
    }
