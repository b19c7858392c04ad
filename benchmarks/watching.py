"""Running the real handlers without Discord, and watching the event loop meanwhile."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import perf_counter
from types import SimpleNamespace
from typing import Any

import discord

from bot.handlers.context import Context
from bot.messages.blocks import MOST_TEXT
from bot.messages.components import sendable
from tests.wire.gateway import GUILD

MOST_FILES = 10


class Asker(Context):
    """A moderator, whose answers are made and checked but go nowhere."""

    def __init__(self, service: Any, user_id: int, channel_id: int) -> None:
        interaction: Any = SimpleNamespace(
            user=SimpleNamespace(id=user_id, display_name=f"P{user_id}", name=f"user{user_id}"),
            guild=SimpleNamespace(id=GUILD, channels=[], get_channel=lambda _id: None),
            guild_id=GUILD,
            channel_id=channel_id,
            permissions=discord.Permissions(manage_guild=True),
            message=None,
            data={},
            id=1,
            namespace=(),
        )
        super().__init__(interaction, service)

    async def _acknowledge(self, *, in_place: bool, private: bool = True) -> None:
        pass

    async def show(self, message: Any, offer: Any = None) -> None:
        check_limits(*sendable(message))

    async def show_anew(self, messages: list[Any]) -> int:
        for message in messages:
            await self.show(message)
        return 0


def check_limits(view: discord.ui.LayoutView, files: list[discord.File]) -> None:
    """discord.py itself refuses too many components."""
    if view.content_length() > MOST_TEXT or len(files) > MOST_FILES:
        raise RuntimeError(f"{view.content_length()} characters and {len(files)} files")


async def watched(command: Awaitable[object]) -> tuple[float, float]:
    """The longest that a task asking to run every millisecond had to wait, and the whole time."""
    running, longest = asyncio.ensure_future(command), 0.0
    began = last = perf_counter()
    while not running.done():
        await asyncio.sleep(0.001)
        longest, last = max(longest, perf_counter() - last), perf_counter()
    await running
    return longest, last - began


def stall_row(what: str, stall: float, whole: float) -> dict[str, object]:
    return {
        "what": what,
        "longest_stall_ms": round(stall * 1000),
        "whole_ms": round(whole * 1000),
        "ratio": round(stall / whole, 2),
    }


def in_new_process(work: Callable[..., Coroutine[Any, Any, Any]], *arguments: object) -> Any:
    """One that has done nothing else."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_run, work, *arguments).result()


def _run(work: Any, *arguments: object) -> Any:
    return asyncio.run(work(*arguments))
