"""The bot's only source of time, which a simulated Discord can move."""

from datetime import datetime

import discord

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def moment() -> datetime:
    return discord.utils.utcnow()


def now() -> int:
    """Unix time in seconds."""
    return int(moment().timestamp())
