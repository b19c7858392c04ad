"""The DMs, channels, threads and forum posts that one person can open."""

from typing import Literal

import simcord
from msgspec import Struct
from simcord.backend.access import can_access_channel
from simcord.backend.models import Channel, Message
from simcord.enums import ChannelType

Kind = Literal["dm", "channel", "forum", "thread"]


class Place(Struct):
    id: str
    """As text, because a browser would round so large a number."""
    kind: Kind
    name: str
    tags: list[str]
    unread: int


class Places:
    def __init__(self, env: simcord.Env, person: simcord.MemberActor) -> None:
        self.person = person
        self._env = env
        self._read_up_to: dict[int, int] = {}

    def listed(self) -> list[Place]:
        """The DMs, and then each channel with its threads, of which the newest is first."""
        places = [self._place(self.person.user.dm_channel.id)]
        for channel in self.person.guild.channels.values():
            places += [self._place(each.id) for each in (channel, *reversed(channel.threads))]
        return [each for each in places if can_access_channel(self._env, int(each.id), self.person)]

    def handle(self, place_id: int) -> simcord.ChannelHandle | None:
        """None if this person cannot read messages there. A forum has only posts."""
        if not any(each.id == str(place_id) and each.kind != "forum" for each in self.listed()):
            return None
        channel = self._env.backend.get_channel(place_id)
        guild = self.person.guild if channel.guild_id else None
        return simcord.ChannelHandle(self._env, guild, channel)

    def messages(self, place_id: int) -> list[Message]:
        everyones = self._env.backend.messages.get(place_id, {}).values()
        return [message for message in everyones if message.visible_to(self.person.id)]

    def mark_read(self, place_id: int) -> None:
        ids = [message.id for message in self.messages(place_id)]
        self._read_up_to[place_id] = max(ids, default=0)

    def _place(self, place_id: int) -> Place:
        channel = self._env.backend.get_channel(place_id)
        read_up_to = self._read_up_to.get(place_id, 0)
        unread = sum(message.id > read_up_to for message in self.messages(place_id))
        name = channel.name or "Direct messages"
        return Place(str(place_id), _kind(channel), name, self._tags(channel), unread)

    def _tags(self, channel: Channel) -> list[str]:
        if channel.parent_id is None:
            return []
        offered = self._env.backend.get_channel(channel.parent_id).available_tags
        return [tag["name"] for tag in offered if int(tag["id"]) in channel.applied_tags]


def _kind(channel: Channel) -> Kind:
    if channel.guild_id is None:
        return "dm"
    if channel.is_thread:
        return "thread"
    return "forum" if channel.type == ChannelType.FORUM else "channel"
