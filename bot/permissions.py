"""The few permissions that the bot needs, by the names that Discord's settings give them."""

from collections.abc import Iterable
from typing import TypeAlias

import discord

NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "read_message_history": "Read Message History",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}

NEEDED = discord.Permissions(**dict.fromkeys(NAMES, True))

GamesChannel: TypeAlias = discord.TextChannel | discord.ForumChannel

IN_A_FORUM = tuple(flag for flag in NAMES if flag != "create_public_threads")
"""There it is Send Messages that makes a post."""
TO_POST = ("view_channel", "send_messages")
"""All that a log channel needs."""


def missing(granted: discord.Permissions, needed: Iterable[str] = NAMES) -> list[str]:
    return [NAMES[flag] for flag in needed if not getattr(granted, flag)]


def missing_for_games(
    channel: GamesChannel, granted: discord.Permissions | None = None
) -> list[str]:
    """What the bot lacks to run games in a channel. An interaction says what it is `granted`."""
    granted = channel.permissions_for(channel.guild.me) if granted is None else granted
    if isinstance(channel, discord.TextChannel):
        return missing(granted)
    all_moderated = all(tag.moderated for tag in channel.available_tags)
    cannot_tag = channel.flags.require_tag and all_moderated and not granted.manage_threads
    return missing(granted, IN_A_FORUM) + (["Manage Threads"] if cannot_tag else [])


def can_write(granted: discord.Permissions) -> bool:
    return granted.send_messages or granted.send_messages_in_threads


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)
