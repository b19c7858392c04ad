"""Waiting for one's turn, by priority and then in order of arrival."""

import asyncio
import heapq
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count


class PriorityGate:
    """Lets a number of tasks in at once. The lowest priority number goes first."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    @asynccontextmanager
    async def place(self, priority: int) -> AsyncIterator[None]:
        admitted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), admitted))
        self._admit()
        try:
            await admitted
            yield
        finally:
            if not admitted.cancelled():
                self._free += 1
                self._admit()

    def _admit(self) -> None:
        while self._free and self._waiting:
            *_, admitted = heapq.heappop(self._waiting)
            if not admitted.cancelled():
                self._free -= 1
                admitted.set_result(None)
