"""Making messages off the event loop, since pictures take tens of milliseconds."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# A thread each, so that a player who is waiting never queues behind a backlog of letters.
_for_players = ThreadPoolExecutor(max_workers=1, thread_name_prefix="players")
_for_letters = ThreadPoolExecutor(max_workers=1, thread_name_prefix="letters")
# An animation takes tens of megabytes, so one is made at a time.
_for_animations = ThreadPoolExecutor(max_workers=1, thread_name_prefix="animations")


async def drawn(make: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(
        _for_players, partial(make, *args, **kwargs)
    )


async def drawn_in_background(make: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(
        _for_letters, partial(make, *args, **kwargs)
    )


async def drawn_for_animation(make: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(
        _for_animations, partial(make, *args, **kwargs)
    )
