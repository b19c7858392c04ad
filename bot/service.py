"""The work that goes on between interactions: deliveries, computers' turns and the sweep."""

import asyncio
import logging
from pathlib import Path
from typing import Self

import discord
from discord.ext import tasks

from bot.delivery.courier import Courier
from bot.errands import Errands
from bot.store import outbox, tables
from bot.store.database import Database
from bot.tables.computers import Computers
from bot.tables.hall import Hall
from bot.tables.sitting import Sitting
from bot.worker import Worker

log = logging.getLogger(__name__)

SWEEP_SECONDS = 30


class Service:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self.hall = Hall(database, self._follow_up)
        self._client = client
        self._worker = Worker()
        self._thinking = Errands(Computers(self.hall, self._worker).act)
        self._deliveries = Errands(Courier(client, self.hall).deliver)

    @classmethod
    async def start(cls, client: discord.Client, database: Path) -> Self:
        service = cls(client, await Database.open(database))
        service._sweep.start()
        return service

    async def stop(self) -> None:
        sweeping = self._sweep.get_task()
        self._sweep.cancel()
        if sweeping:
            await asyncio.wait([sweeping])

    def _follow_up(self, sitting: Sitting) -> None:
        for destination in sitting.addressed:
            self._deliveries.start(destination)
        if sitting.table.needs_a_computer:
            self._thinking.start(sitting.table.id)

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def _sweep(self) -> None:
        """Pick up whatever a fault or a restart left undone."""
        await self._client.wait_until_ready()
        try:
            async with self.hall.database.reading() as tx:
                for destination in await outbox.destinations_due(tx):
                    self._deliveries.start(destination)
                for table_id in await tables.waiting_for_computers(tx):
                    self._thinking.start(table_id)
        except Exception:
            log.exception("The sweep failed, and will run again")

    @_sweep.after_loop
    async def _close(self) -> None:
        """The service lives as long as its sweep, however that comes to be cancelled."""
        await self._thinking.close()
        await self._deliveries.close()
        self._worker.close()
        await self.hall.database.close()
