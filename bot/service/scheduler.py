"""The work that goes on between interactions: deliveries, computers' turns and clocks."""

import asyncio
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import discord
from discord.ext import tasks

from bot import faults, utc
from bot.model import letters
from bot.model.delivery import Destination, Trouble
from bot.model.ids import TableId
from bot.play import pauses, timeouts, upgrades
from bot.play.change import Change
from bot.play.transactions import Transactions
from bot.service.computers import Computers
from bot.service.delivery.sender import Sender
from bot.service.jobs import Jobs
from bot.service.worker import Worker
from bot.store import clocks, outbox, tables
from bot.store.database import Database

LONGEST_SLEEP = 30 * utc.MINUTE
SHORTEST_SLEEP = 2
AFTER_A_FAILURE = 5
TIME_TO_STOP = 10
"""Seconds for what is in flight to finish, when the bot is told to stop."""


class Service:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self.transactions = Transactions(database, self._follow_up)
        self._client = client
        self.worker = Worker()
        self._thinking = Jobs(Computers(self.transactions, self.worker).act, self._table_failed)
        self._alarms = Jobs(self._handle_alarm, self._table_failed)
        self._deliveries = Jobs(
            Sender(client, self.transactions, self.wake_by).deliver, self._failed
        )
        self._sweeps = Jobs(self._start_what_is_due, self._failed)
        self._jobs = (self._sweeps, self._thinking, self._alarms, self._deliveries)
        self._interactions: set[asyncio.Task[Any]] = set()
        self._connected = True
        self._was_down = True

    @classmethod
    async def start(cls, client: discord.Client, database: Path) -> Self:
        opened = await Database.open(database)
        await _announce_rule_changes(Transactions(opened))
        service = cls(client, opened)
        service._sweep.start()
        return service

    async def stop(self) -> None:
        """Let the moves in flight be answered, and their messages go out."""
        with suppress(TimeoutError):
            async with asyncio.timeout(TIME_TO_STOP):
                await self.idle()
        sweeping = self._sweep.get_task()
        self._sweep.cancel()
        if sweeping:
            await asyncio.wait([sweeping])

    async def idle(self) -> None:
        while busy := [
            *self._interactions,
            *(task for each in self._jobs for task in each.running),
        ]:
            await asyncio.wait(busy)

    async def computers_done(self, table_id: TableId) -> None:
        await self._thinking.finished(table_id)

    def track_interaction(self) -> None:
        """Count the running task as a move in flight."""
        if task := asyncio.current_task():
            self._interactions.add(task)
            task.add_done_callback(self._interactions.discard)

    async def scrub(self) -> None:
        await self.transactions.database.scrub()

    async def servers_are(self, guild_ids: Container[int]) -> None:
        async with self.transactions.writing() as batch:
            await pauses.follow_membership(batch, guild_ids)

    async def thread_unlocked(self, thread_id: int) -> None:
        async with self.transactions.reading() as tx:
            table = await tables.in_thread(tx, thread_id)
        if table and table.delivery.trouble is Trouble.LOCKED:
            async with self.transactions.changing(table.id) as change:
                await change.retry_letters()

    async def disconnected(self) -> None:
        if self._connected and self._sweep.is_running():
            self._connected = False
            await self._heartbeat()
            self._was_down = True

    def connected(self) -> None:
        self._connected = True
        self.wake_by(utc.now())

    def wake_by(self, moment: int) -> None:
        """Bring the next sweep forward, if it is due later than this."""
        moment = max(moment, utc.now() + SHORTEST_SLEEP)
        if (planned := self._sweep.next_iteration) and moment < planned.timestamp():
            self._plan_sweep(moment)

    def _plan_sweep(self, moment: int) -> None:
        if planned := self._sweep.next_iteration:
            interval = (self._sweep.seconds or 0) + moment - planned.timestamp()
            self._sweep.change_interval(seconds=max(interval, 0))

    def _follow_up(self, change: Change) -> None:
        table = change.table
        for destination in change.addressed:
            self._deliveries.start(destination)
        if table.needs_a_computer:
            self._thinking.start(table.id)
        if table.alarm is not None:
            self.wake_by(table.alarm)

    async def _handle_alarm(self, table_id: TableId) -> None:
        async with self.transactions.changing(table_id) as change:
            await timeouts.handle_alarm(change)

    async def _failed(self, to: Destination | None, error: Exception) -> None:
        faults.report(error, f"delivering for table {to.table_id}" if to else "sweeping")
        self.wake_by(utc.now() + AFTER_A_FAILURE)

    async def _table_failed(self, table_id: TableId, error: Exception) -> None:
        """Tell its players once. Each later sweep tries the table again."""
        reference = faults.report(error, f"running table {table_id}")
        if isinstance(error, faults.OUTSIDE):
            self.wake_by(utc.now() + AFTER_A_FAILURE)
            return
        async with self.transactions.database.writing() as tx:
            if await tables.note_trouble(tx, table_id, Trouble.RULES):
                await outbox.owe(tx, Destination(table_id), letters.Fault(reference))
        self._deliveries.start(Destination(table_id))

    async def _heartbeat(self) -> None:
        excused = utc.MINUTE + (0 if self._was_down else LONGEST_SLEEP)
        async with self.transactions.writing() as batch:
            await pauses.heartbeat(batch, excused=excused)
        self._was_down = False

    @tasks.loop(seconds=LONGEST_SLEEP)
    async def _sweep(self) -> None:
        """Start whatever has come due, or was left undone by a fault or a restart."""
        await self._client.wait_until_ready()
        self._plan_sweep(utc.now() + LONGEST_SLEEP)
        if self._connected:
            self._sweeps.start(None)

    async def _start_what_is_due(self, _: None) -> None:
        await self._heartbeat()
        now = utc.now()
        async with self.transactions.reading() as tx:
            letters_due = await outbox.destinations_due(tx, now + LONGEST_SLEEP)
            alarms = await clocks.alarms_due(tx, now + LONGEST_SLEEP)
            for table_id in await tables.waiting_for_computers(tx):
                self._thinking.start(table_id)
        jobs: list[tuple[Jobs[Any], dict[Any, int]]]
        jobs = [(self._deliveries, letters_due), (self._alarms, alarms)]
        for job, dues in jobs:
            for key, due in dues.items():
                if due <= now:
                    job.start(key)
                else:
                    self.wake_by(due)

    @_sweep.after_loop
    async def _close(self) -> None:
        """The service lives as long as its sweep, however that comes to be cancelled."""
        for jobs in self._jobs:
            await jobs.close()
        self.worker.close()
        try:
            if self._connected and not self._was_down:
                await self._heartbeat()
        finally:
            await self.transactions.database.close()


async def _announce_rule_changes(transactions: Transactions) -> None:
    """Before any move is taken. A damaged game does not keep the others from starting."""
    async with transactions.reading() as tx:
        untold = await upgrades.untold(tx)
    for table_id in untold:
        try:
            async with transactions.changing(table_id) as change:
                await upgrades.announce_rule_change(change)
        except Exception as error:
            faults.report(error, f"telling table {table_id} of new rules")
