"""Background work, of which each key has at most one run going."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)


class Jobs(Generic[Key]):
    """Runs `work` for each key that is started. One key's failure does not affect the others."""

    def __init__(
        self,
        work: Callable[[Key], Awaitable[None]],
        failed: Callable[[Key, Exception], Awaitable[None]],
    ) -> None:
        self._work = work
        self._failed = failed
        self._running: dict[Key, asyncio.Task[None]] = {}
        self._wanted: set[Key] = set()
        self._closed = False

    @property
    def running(self) -> list[asyncio.Task[None]]:
        return list(self._running.values())

    def start(self, key: Key) -> None:
        """Have the work run from its beginning at least once after this call."""
        self._wanted.add(key)
        if key not in self._running and not self._closed:
            self._running[key] = asyncio.create_task(self._run(key))

    async def finished(self, key: Key) -> None:
        while task := self._running.get(key):
            await asyncio.wait([task])

    async def close(self) -> None:
        self._closed = True
        tasks = self.running
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: Key) -> None:
        try:
            while key in self._wanted:
                self._wanted.remove(key)
                await self._work(key)
        except Exception as error:
            await self._failed(key, error)
        finally:
            del self._running[key]
