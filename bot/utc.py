"""The bot's only source of time, which a simulated Discord can move."""

from datetime import UTC, datetime

import discord

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def moment() -> datetime:
    return discord.utils.utcnow()


def now() -> int:
    """Unix time in seconds."""
    return int(moment().timestamp())


def today() -> int:
    """Days since 1970 began."""
    return now() // DAY


def start_of(day: int) -> datetime:
    return datetime.fromtimestamp(day * DAY, UTC)
