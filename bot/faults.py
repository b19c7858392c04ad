"""Logging a fault under a reference that a player can pass on."""

import logging
import secrets
import sqlite3
import time
import traceback
from functools import lru_cache

import aiohttp
import discord

log = logging.getLogger(__name__)

OUTSIDE = (discord.DiscordException, aiohttp.ClientError, OSError, sqlite3.Error)
"""Failures of the network, Discord or the disk, which may pass by themselves."""


def report(error: BaseException, doing: str) -> str:
    """Log an error, and return a reference for the person who met it.

    An outside failure, such as a full disk, strikes everything at once, so it is logged once a
    minute. Any other error's message may quote a hand, so only its type and place are logged.
    """
    reference, words = secrets.token_hex(4), ""
    if isinstance(error, OUTSIDE):
        words, logged = f": {error}", _references(int(time.monotonic() // 60))
        if words in logged:
            return logged[words]
        logged[words] = reference
    # A worker process's traceback arrives as the text of the error's cause.
    remote = [line for line in str(error.__cause__).splitlines() if line.startswith('  File "')]
    frames = "".join(traceback.format_tb(error.__traceback__)) + "\n".join(remote)
    log.error("Fault %s while %s. %s%s\n%s", reference, doing, type(error).__name__, words, frames)
    return reference


def apology(reference: str) -> str:
    return (
        "Something went wrong on my side. /play shows where the game stands. "
        f"If it goes on, give whoever runs this bot the reference {reference}."
    )


@lru_cache(maxsize=1)
def _references(_minute: int) -> dict[str, str]:
    """The references of the outside failures that were logged in this minute, by their messages.

    The cache keeps one minute's dictionary, so each new minute starts with an empty one.
    """
    return {}
