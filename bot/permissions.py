"""The few permissions that the bot needs, by the names that Discord's settings give them."""

from collections.abc import Iterable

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


TO_POST = ("view_channel", "send_messages")
"""All that a log channel needs."""


def missing(granted: discord.Permissions, needed: Iterable[str] = NAMES) -> list[str]:
    return [NAMES[flag] for flag in needed if not getattr(granted, flag)]


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)
