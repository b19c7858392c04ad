"""Pacing and repeating requests, where discord.py's own way of doing that will not do."""

import asyncio
import re
from time import monotonic
from types import SimpleNamespace

import aiohttp
import discord
from yarl import URL

A_SECOND = 40
"""Of the 50 that Discord allows, which discord.py learns of only when it is refused."""
BURST = 6
LONGEST_SLEEP = 5
"""The seconds of a rate limit that discord.py is left to sleep through."""


def paced() -> aiohttp.TraceConfig:
    """Hooks for all requests but the answers to interactions, which the limits exempt."""
    free_at = 0.0

    async def wait_turn(
        _session: aiohttp.ClientSession,
        _context: SimpleNamespace,
        request: aiohttp.TraceRequestStartParams,
    ) -> None:
        nonlocal free_at
        if not _is_exempt(request.url):
            free_at = max(free_at, monotonic() - BURST / A_SECOND) + 1 / A_SECOND
            await asyncio.sleep(free_at - monotonic())

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait_turn)
    trace.on_request_end.append(_raise_at_a_long_limit)
    trace.on_request_end.append(_raise_at_a_failed_forum_post)
    trace.on_request_exception.append(_raise_at_a_reset_forum_post)
    return trace


async def _raise_at_a_long_limit(
    _session: aiohttp.ClientSession, _context: SimpleNamespace, done: aiohttp.TraceRequestEndParams
) -> None:
    """Let the caller put its work off, where discord.py would sleep in the middle of it.

    discord.py's `max_ratelimit_timeout` raises the same error. But it also does so for every
    request to a bucket that resets in over 30 seconds, however much of the bucket is left.
    """
    headers = done.response.headers
    if done.response.status != 429 or _is_exempt(done.url) or "X-RateLimit-Global" in headers:
        return
    if (wait := float(headers.get("Retry-After", 0))) > LONGEST_SLEEP:
        raise discord.RateLimited(wait)


async def _raise_at_a_failed_forum_post(
    _session: aiohttp.ClientSession, _context: SimpleNamespace, done: aiohttp.TraceRequestEndParams
) -> None:
    """discord.py would repeat the request, which has no nonce and may have worked."""
    if _makes_a_post(done.method, done.url) and done.response.status >= 500:
        raise discord.DiscordServerError(done.response, "the forum post may have been made")


async def _raise_at_a_reset_forum_post(
    _session: aiohttp.ClientSession,
    _context: SimpleNamespace,
    failed: aiohttp.TraceRequestExceptionParams,
) -> None:
    """On macOS and Windows, discord.py also repeats a request after the OSError of a reset."""
    if _makes_a_post(failed.method, failed.url) and isinstance(failed.exception, OSError):
        reason = f"the forum post may have been made: {failed.exception}"
        raise aiohttp.ClientConnectionError(reason) from failed.exception


def _makes_a_post(method: str, url: URL) -> bool:
    return method == "POST" and bool(re.search(r"/channels/\d+/threads$", url.path))


def _is_exempt(url: URL) -> bool:
    return "interactions" in url.parts or "webhooks" in url.parts
