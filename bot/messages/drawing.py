"""Making messages off the event loop, since pictures take tens of milliseconds."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# One thread: the kit's fonts and cached parts are shared, and FreeType is not thread-safe.
_easel = ThreadPoolExecutor(max_workers=1, thread_name_prefix="easel")


async def drawn(make: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.get_running_loop().run_in_executor(_easel, partial(make, *args, **kwargs))
