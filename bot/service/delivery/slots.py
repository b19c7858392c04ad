"""How many letters are being written and sent at once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

IN_ALL = 64
"""Few enough that a backlog's pictures do not fill memory."""
FOR_ONE_SERVER = 16
"""discord.py waits inside a request for a limit that it sees coming, which takes up a slot."""


class Slots:
    def __init__(self) -> None:
        self._all = asyncio.Semaphore(IN_ALL)
        self._by_server: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def one_for(self, guild_id: int) -> AsyncIterator[None]:
        servers_own = self._by_server.setdefault(guild_id, asyncio.Semaphore(FOR_ONE_SERVER))
        async with servers_own, self._all:
            yield
