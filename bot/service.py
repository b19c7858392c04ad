"""The work that goes on between interactions: deliveries, computers' turns and clocks."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import discord
from discord.ext import tasks

from bot import clock, faults
from bot.clocks import stopping, timeouts
from bot.delivery.courier import Courier
from bot.errands import Errands
from bot.store import letters, outbox, tables
from bot.store.database import Database
from bot.store.outbox import Destination
from bot.tables.computers import Computers
from bot.tables.hall import Hall
from bot.tables.sitting import Sitting
from bot.tables.table import TableId, Trouble
from bot.worker import Worker

LONGEST_SLEEP = 30 * clock.MINUTE
SHORTEST_SLEEP = 2
AFTER_A_FAILURE = 5
FAREWELL = 10
"""Seconds for what is in flight to finish, when the bot is told to stop."""


class Service:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self.hall = Hall(database, self._follow_up)
        self._client = client
        self.worker = Worker()
        self._thinking = Errands(Computers(self.hall, self.worker).act, self._table_failed)
        self._alarms = Errands(self._ring, self._table_failed)
        self._deliveries = Errands(Courier(client, self.hall, self.wake_by).deliver, self._failed)
        self._sweeps = Errands(self._start_what_is_due, self._failed)
        self._errands = (self._sweeps, self._thinking, self._alarms, self._deliveries)
        self._visits: set[asyncio.Task[Any]] = set()
        self._connected = True
        self._was_down = True

    @classmethod
    async def start(cls, client: discord.Client, database: Path) -> Self:
        service = cls(client, await Database.open(database))
        service._sweep.start()
        return service

    async def stop(self) -> None:
        """Let the moves in flight be answered, and their messages go out."""
        with suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL):
                await self.idle()
        sweeping = self._sweep.get_task()
        self._sweep.cancel()
        if sweeping:
            await asyncio.wait([sweeping])

    async def idle(self) -> None:
        while busy := [*self._visits, *(task for each in self._errands for task in each.running)]:
            await asyncio.wait(busy)

    async def computers_done(self, table_id: TableId) -> None:
        await self._thinking.finished(table_id)

    def attend(self) -> None:
        """Count the running task as a move in flight."""
        if task := asyncio.current_task():
            self._visits.add(task)
            task.add_done_callback(self._visits.discard)

    async def disconnected(self) -> None:
        if self._connected and self._sweep.is_running():
            self._connected = False
            await self._beat()
            self._was_down = True

    def connected(self) -> None:
        self._connected = True
        self.wake_by(clock.now())

    def wake_by(self, moment: int) -> None:
        """Bring the next sweep forward, if it is due later than this."""
        moment = max(moment, clock.now() + SHORTEST_SLEEP)
        if (planned := self._sweep.next_iteration) and moment < planned.timestamp():
            self._plan_sweep(moment)

    def _plan_sweep(self, moment: int) -> None:
        if planned := self._sweep.next_iteration:
            interval = (self._sweep.seconds or 0) + moment - planned.timestamp()
            self._sweep.change_interval(seconds=max(interval, 0))

    def _follow_up(self, sitting: Sitting) -> None:
        table = sitting.table
        for destination in sitting.addressed:
            self._deliveries.start(destination)
        if table.needs_a_computer:
            self._thinking.start(table.id)
        if table.alarm is not None:
            self.wake_by(table.alarm)

    async def _ring(self, table_id: TableId) -> None:
        async with self.hall.change(table_id) as sitting:
            await timeouts.ring(sitting)

    async def _failed(self, errand: Destination | None, error: Exception) -> None:
        faults.report(error, f"delivering for table {errand.table_id}" if errand else "sweeping")
        self.wake_by(clock.now() + AFTER_A_FAILURE)

    async def _table_failed(self, table_id: TableId, error: Exception) -> None:
        """Tell its players once. Each later sweep tries the table again."""
        reference = faults.report(error, f"running table {table_id}")
        if isinstance(error, faults.OUTSIDE):
            self.wake_by(clock.now() + AFTER_A_FAILURE)
            return
        async with self.hall.database.writing() as tx:
            if (await tables.load(tx, table_id)).trouble is Trouble.NONE:
                tx.update("tables", table_id, {"trouble": Trouble.RULES})
                outbox.owe(tx, Destination(table_id), letters.Fault(reference))
        self._deliveries.start(Destination(table_id))

    async def _beat(self) -> None:
        excused = clock.MINUTE + (0 if self._was_down else LONGEST_SLEEP)
        async with self.hall.database.writing() as tx:
            await stopping.beat(tx, excused=excused)
        self._was_down = False

    @tasks.loop(seconds=LONGEST_SLEEP)
    async def _sweep(self) -> None:
        """Start whatever has come due, or was left undone by a fault or a restart."""
        await self._client.wait_until_ready()
        self._plan_sweep(clock.now() + LONGEST_SLEEP)
        if self._connected:
            self._sweeps.start(None)

    async def _start_what_is_due(self, _: None) -> None:
        await self._beat()
        now = clock.now()
        async with self.hall.database.reading() as tx:
            sendings = await outbox.destinations_due(tx, now + LONGEST_SLEEP)
            alarms = await tables.alarms_due(tx, now + LONGEST_SLEEP)
            for table_id in await tables.waiting_for_computers(tx):
                self._thinking.start(table_id)
        errands: list[tuple[Errands[Any], dict[Any, int]]]
        errands = [(self._deliveries, sendings), (self._alarms, alarms)]
        for errand, dues in errands:
            for key, due in dues.items():
                if due <= now:
                    errand.start(key)
                else:
                    self.wake_by(due)

    @_sweep.after_loop
    async def _close(self) -> None:
        """The service lives as long as its sweep, however that comes to be cancelled."""
        for errands in self._errands:
            await errands.close()
        self.worker.close()
        try:
            if self._connected and not self._was_down:
                await self._beat()
        finally:
            await self.hall.database.close()
