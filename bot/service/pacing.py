"""Keeping under Discord's 50 requests a second, which discord.py learns of only when refused."""

import asyncio
from time import monotonic
from types import SimpleNamespace

import aiohttp

A_SECOND = 40
BURST = 6


def paced() -> aiohttp.TraceConfig:
    """A hook that keeps requests under Discord's rate limit, apart from answers to interactions."""
    free_at = 0.0

    async def wait_turn(
        _session: aiohttp.ClientSession,
        _context: SimpleNamespace,
        request: aiohttp.TraceRequestStartParams,
    ) -> None:
        nonlocal free_at
        if not {"interactions", "webhooks"}.isdisjoint(request.url.parts):
            return
        free_at = max(free_at, monotonic() - BURST / A_SECOND) + 1 / A_SECOND
        await asyncio.sleep(free_at - monotonic())

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait_turn)
    return trace
