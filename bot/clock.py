"""The bot's only source of time, which a simulated Discord can move."""

import discord

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def now() -> int:
    """Unix time in seconds."""
    return int(discord.utils.utcnow().timestamp())
