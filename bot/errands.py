"""Background work, of which each key has at most one run going."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

log = logging.getLogger(__name__)

Key = TypeVar("Key", bound=Hashable)


class Errands(Generic[Key]):
    """A run that fails is logged and harms no other; the sweep will start it again."""

    def __init__(self, work: Callable[[Key], Awaitable[None]]) -> None:
        self._work = work
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._wanted: set[Key] = set()
        self._closed = False

    def start(self, key: Key) -> None:
        """Have the work run from its beginning at least once after this call."""
        self._wanted.add(key)
        if key not in self._running and not self._closed:
            self._running[key] = asyncio.create_task(self._run(key))

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: Key) -> None:
        try:
            while key in self._wanted:
                self._wanted.remove(key)
                await self._work(key)
        except Exception:
            log.exception("%s failed for %s", self._work.__qualname__, key)
        finally:
            del self._running[key]
