"""The few permissions that the bot needs, by the names that Discord's settings give them."""

import discord

NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "read_message_history": "Read Message History",
    "create_public_threads": "Create Public Threads",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}

NEEDED = discord.Permissions(**dict.fromkeys(NAMES, True))


def missing(granted: discord.Permissions) -> list[str]:
    return [name for flag, name in NAMES.items() if not getattr(granted, flag)]


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)
