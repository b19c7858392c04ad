"""Computer players' turns, thought out in a worker process from their seat's view."""

import asyncio
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context

from bot.store import log, tables
from bot.tables.hall import Hall
from bot.tables.table import TableId
from bot.worker import settle_in, think
from games.core.chance import derived_key
from games.core.game import SeatView


class Computers:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._pool = _new_pool()

    async def move(self, table_id: TableId) -> None:
        """Make one move. Its commit asks for the next, if a computer is still up."""
        async with self._hall.database.reading() as tx:
            table = await tables.load(tx, table_id)
            if not table.computers_up:
                return
            seat = table.computers_up[0]
            view = table.rules.view(await log.state_after(tx, table, table.entries - 1), seat)
        key = derived_key(table.key, f"computer {table.entries}")
        action = await self._think(table.game, table.level, view, key)
        async with self._hall.change(table_id) as sitting:
            if seat in sitting.table.computers_up and await sitting.view(seat) == view:
                await sitting.move(seat, action)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    async def _think(self, game: str, level: str, view: SeatView, key: bytes) -> object:
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(
                pool, think, game, level, view, key
            )
        except BrokenExecutor:
            if pool is self._pool:
                self._pool = _new_pool()
            raise


def _new_pool() -> ProcessPoolExecutor:
    # A forked worker would inherit the database's connections.
    return ProcessPoolExecutor(
        max_workers=1, mp_context=get_context("spawn"), initializer=settle_in
    )
