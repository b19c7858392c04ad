"""The work between interactions: deliveries, computers' turns, clocks, leagues and backups."""

import asyncio
import math
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Self

import discord

from bot import faults, utc
from bot.messages.blocks import Message
from bot.model import letters
from bot.model.delivery import Destination, Trouble
from bot.model.ids import LeagueId, TableId, UserId
from bot.model.table import Table
from bot.play.batch import Batch
from bot.play.front_door import owe_hellos
from bot.play.timing import pauses, timeouts
from bot.play.transactions import Transactions
from bot.service import deletions
from bot.service.backups import DailyBackups
from bot.service.computers import Computers
from bot.service.delivery import channels, dms
from bot.service.delivery.courier import Courier
from bot.service.delivery.homes import awaits_hello
from bot.service.delivery.sender import Sender
from bot.service.front_door import FrontDoors
from bot.service.jobs import Jobs
from bot.service.leagues import Leagues
from bot.service.reviews import Reviews
from bot.service.starting import prepare_games
from bot.service.uptime import LONGEST_SLEEP, Uptime
from bot.service.waker import Waker
from bot.service.worker import Worker
from bot.settings import Settings
from bot.store import clocks, front_door, leagues, outbox, privacy, scrubbing, tables
from bot.store.database import Database

SHORTEST_SLEEP = 2
AFTER_A_FAILURE = 5
TIME_TO_STOP = 10
"""Seconds for what is in flight to finish, when the bot is told to stop."""


class Service:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        settings: Settings,
        owing: Sequence[Destination],
    ) -> None:
        self._courier = courier = Courier(client)
        self._path = settings.polemos_database
        self._uptime = Uptime(database)
        self.transactions = Transactions(database, self._uptime.catch_up, self._follow_up)
        self.worker = Worker()
        self.reviews = Reviews(self.transactions, self.worker)
        self._computers = Computers(self.transactions, self.worker, self._table_failed)
        self._alarms = Jobs(self._handle_alarm, self._table_failed)
        self._deliveries = Jobs(
            Sender(courier, self.transactions, self.wake_by, owing).deliver, self._failed
        )
        self._leagues = Jobs(
            Leagues(courier, self.transactions, self.wake_by).run, self._league_failed
        )
        self._front_doors = Jobs(
            FrontDoors(courier, self.transactions, self.wake_by).run, self._front_door_failed
        )
        self._sweeps = Jobs(self._start_what_is_due, self._failed)
        self._backups = Jobs(DailyBackups(settings).take_if_due, self._failed)
        self._jobs = (
            self._sweeps,
            self._computers.turns,
            self._computers.answers,
            self._alarms,
            self._leagues,
            self._front_doors,
            self._deliveries,
            self._backups,
        )
        self._interactions: set[asyncio.Task[Any]] = set()
        self._connected = self._wholly_connected = False
        self._scrubbed = False
        self._long_log_scrubbed_at = utc.now()
        self._swept_at = time.monotonic()
        self._waker = Waker(self._sweep)
        self._running = asyncio.create_task(self._run())

    @classmethod
    async def start(cls, client: discord.Client, settings: Settings) -> Self:
        database = await Database.open(settings.polemos_database)
        try:
            transactions = Transactions(database, Uptime(database).catch_up)
            await prepare_games(transactions, settings.polemos_database)
            async with database.reading() as tx:
                owing = await outbox.destinations(tx)
        except BaseException:
            await database.close()
            raise
        return cls(client, database, settings, owing)

    async def stop(self) -> None:
        """Let the moves in flight be answered, and their messages go out."""
        await self.reviews.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(TIME_TO_STOP):
                await self.idle()
        self._running.cancel()
        await asyncio.wait([self._running])

    async def idle(self) -> None:
        while busy := [*self._interactions, *(task for j in self._jobs for task in j.running)]:
            await asyncio.wait(busy)

    async def computers_done(self, table_id: TableId) -> None:
        """Wait for the computers' moves. Those of `strong` take long, so show something first."""
        await self._computers.turns.finished(table_id)

    async def offers_answered(self, table_id: TableId) -> None:
        await self._computers.answers.finished(table_id)

    async def thread_told(self, table_id: TableId) -> None:
        """Wait until all that is owed to the thread has been sent or postponed."""
        await self._deliveries.finished(Destination(table_id))

    async def person_told(self, table_id: TableId, user_id: UserId) -> None:
        """As `thread_told`, for someone's DMs about a table."""
        await self._deliveries.finished(Destination(table_id, user_id))

    async def front_door_tended(self, guild_id: int) -> None:
        """Wait until all who can be seated are, and the home posts are up to date."""
        await self._front_doors.finished(guild_id)

    async def league_shown(self, league_id: LeagueId) -> None:
        """Wait until the league's message is up to date, or updating it has failed for now."""
        await self._leagues.finished(league_id)

    async def close_if_deleted(self, tables: Sequence[Table]) -> bool:
        """Close those of the tables that are lobbies whose message is gone.

        True if there were any.
        """
        close = partial(channels.close_if_deleted, self._courier, self.transactions)
        return any(await asyncio.gather(*map(close, tables)))

    async def greet(self, user_id: UserId, message: Message, nonce: str) -> bool:
        return await dms.greet(self._courier, self.transactions, user_id, message, nonce)

    @property
    def is_connected(self) -> bool:
        return self._wholly_connected

    @property
    def is_sweeping(self) -> bool:
        """Whether it has looked for due work as lately as it always does."""
        is_recent = time.monotonic() - self._swept_at < LONGEST_SLEEP + 2 * utc.MINUTE
        return is_recent and not self._running.done()

    def track_interaction(self) -> None:
        """Note the running task, so that `stop` waits for it to finish."""
        if task := asyncio.current_task():
            self._interactions.add(task)
            task.add_done_callback(self._interactions.discard)

    async def record_deletions(self) -> None:
        await deletions.record(self.transactions.database, self._path)

    async def scrub(self, *, long_log_too: bool = False) -> bool:
        """Wipe deleted rows from the files. If another reader is in the way, try again soon."""
        self._scrubbed = False
        self._scrubbed = await scrubbing.scrub(
            self.transactions.database, long_log_too=long_log_too
        )
        if not self._scrubbed:
            self.wake_by(utc.now() + utc.MINUTE)
        return self._scrubbed

    async def servers_are(self, guilds: Sequence[discord.Guild]) -> None:
        """Follow which servers have the bot: games pause elsewhere, and new ones get a hello."""
        async with self.transactions.writing() as batch:
            await pauses.follow_membership(batch, {guild.id for guild in guilds})
            await owe_hellos(batch, [guild.id for guild in guilds if awaits_hello(guild)])

    async def thread_deleted(self, thread_id: int) -> None:
        async with self.transactions.reading() as tx:
            table = await tables.in_thread(tx, thread_id)
        await self.close_if_deleted([table] if table else [])

    async def thread_unlocked(self, thread_id: int) -> None:
        async with self.transactions.reading() as tx:
            table = await tables.in_thread(tx, thread_id)
        if table and table.delivery.trouble is Trouble.LOCKED:
            async with self.transactions.changing(table.id) as change:
                await change.retry_letters()

    async def connected(self, *, wholly: bool, at_all: bool) -> None:
        """Note how many shards are up.

        Clocks stop if any is down, and messages wait only if all are.
        """
        self._wholly_connected, self._connected = wholly, at_all
        if not wholly:
            await self._uptime.down()
        self._sweep()

    def wake_by(self, moment: int) -> None:
        self._waker.wake_within(min(max(moment - utc.now(), SHORTEST_SLEEP), LONGEST_SLEEP))

    def _sweep(self) -> None:
        self._waker.wake_within(LONGEST_SLEEP)
        if self._connected:
            self._sweeps.start(None)

    async def _run(self) -> None:
        """Sleep until cancelled, by `stop` or by anything else, and then shut everything down."""
        try:
            await asyncio.sleep(math.inf)
        finally:
            await self.reviews.close()
            for jobs in self._jobs:
                await jobs.close()
            self._waker.cancel()
            self.worker.close()
            try:
                await self._uptime.down()
            finally:
                await self.transactions.database.close()

    async def _start_what_is_due(self, _: None) -> None:
        """Start all the work that is due, including whatever a fault or a restart left undone."""
        if self._wholly_connected:
            await self._uptime.up()
        if not self._wholly_connected:  # A shard may also have gone down during that wait.
            await self._uptime.down()
        now = utc.now()
        async with self.transactions.reading() as tx:
            letters_due = await outbox.destinations_due(tx, now + LONGEST_SLEEP)
            alarms = await clocks.alarms_due(tx, now + LONGEST_SLEEP)
            leagues_due = await leagues.due(tx, now + LONGEST_SLEEP)
            doors_due = await front_door.due(tx, now + LONGEST_SLEEP)
            for table_id in await tables.waiting_for_computers(tx):
                self._computers.start(table_id)
        jobs: list[tuple[Jobs[Any], dict[Any, int]]]
        jobs = [
            (self._deliveries, letters_due),
            (self._alarms, alarms if self._wholly_connected else {}),
            (self._leagues, leagues_due),
            (self._front_doors, doors_due if self._wholly_connected else {}),
        ]
        for job, dues in jobs:
            for key, due in dues.items():
                if due <= now:
                    job.start(key)
                else:
                    self.wake_by(due)
        async with self.transactions.database.writing() as tx:
            dropped = await privacy.drop_expired(tx, now)
        if abs(now - self._long_log_scrubbed_at) >= utc.DAY:
            self._long_log_scrubbed_at = now
            await self.scrub(long_log_too=True)
        elif dropped or not self._scrubbed:
            await self.scrub()
        self._backups.start(None)
        self._swept_at = time.monotonic()

    def _follow_up(self, batch: Batch) -> None:
        for destination in batch.addressed:
            self._deliveries.start(destination)
        for change in batch.changes:
            if change.table.needs_a_computer:
                self._computers.start(change.table.id)
            if change.table.alarm is not None:
                self.wake_by(change.table.alarm)
        for league_id in batch.leagues:
            self._leagues.start(league_id)
        for guild_id in batch.front_doors:
            self._front_doors.start(guild_id)

    async def _handle_alarm(self, table_id: TableId) -> None:
        await self.close_if_deleted([await self.transactions.table(table_id)])
        async with self.transactions.changing(table_id) as change:
            await timeouts.handle_alarm(change)

    async def _league_failed(self, league_id: LeagueId, error: Exception) -> None:
        faults.report(error, f"running league {league_id}")
        self.wake_by(utc.now() + utc.MINUTE)

    async def _front_door_failed(self, guild_id: int, error: Exception) -> None:
        faults.report(error, f"keeping the front door of server {guild_id}")
        self.wake_by(utc.now() + utc.MINUTE)

    async def _failed(self, to: Destination | None, error: Exception) -> None:
        faults.report(error, f"delivering for {to.in_words}" if to else "doing upkeep")
        self.wake_by(utc.now() + AFTER_A_FAILURE)

    async def _table_failed(self, table_id: TableId, error: Exception) -> None:
        """Report a table's fault, and tell its players once.

        Each later sweep tries the table again.
        """
        reference = faults.report(error, f"running table {table_id}")
        if isinstance(error, faults.OUTSIDE):
            self.wake_by(utc.now() + AFTER_A_FAILURE)
            return
        async with self.transactions.writing() as batch:
            if await tables.note_trouble(batch.tx, table_id, Trouble.FAULT):
                await batch.owe_at(Destination(table_id), letters.Fault(reference))
                guild_id = await tables.server_of(batch.tx, table_id)
                await batch.owe_the_log(guild_id, letters.Stalled(table_id))
