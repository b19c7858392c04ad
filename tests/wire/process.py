"""The real bot as a process of its own, and the things that can happen to one."""

import asyncio
import os
import resource
import signal
import socket
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

LAUNCHER = Path(__file__).with_name("launcher.py")
TOKEN = "loopback.secret.token"
PATIENCE = 600
"""Seconds to wait for what must happen. It is long, so that a busy machine fails nothing."""


async def until(condition, patience=PATIENCE, every=0.05):
    async with asyncio.timeout(patience):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(every)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Memory(NamedTuple):
    """In bytes. The pages that the two processes share are counted once, as the bot's."""

    bot: int
    worker: int


class BotProcess:
    def __init__(self, discord, database, **settings):
        self.discord = discord
        self.database = database
        self.settings = settings
        self.starts = 0
        self.log = []
        self.cut_off = set()
        """The DMs whose taps it was stopped before answering."""
        self._process = None

    async def start(self):
        await self.launch()
        try:
            await asyncio.wait_for(self.discord.gateway.ready(), PATIENCE)
        except TimeoutError:
            raise AssertionError("".join(self.log[-40:])) from None

    async def launch(self):
        self.starts += 1
        environment = os.environ | {"DISCORD_TOKEN": TOKEN, "POLEMOS_DATABASE": str(self.database)}
        environment["PYTHONPATH"] = str(LAUNCHER.parents[2])  # This checkout, and no installed one.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each start compiles all the source.
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, LAUNCHER, str(self.discord.port)),
            env=environment | self.settings,
            cwd=self.database.parent,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reading = asyncio.create_task(self._read(self._process))

    async def stop(self, how=signal.SIGTERM):
        """Gives the exit code."""
        for shard in self.discord.gateway.shards:
            shard.ready.clear()
        with suppress(ProcessLookupError):
            self._process.send_signal(how)
        code = await asyncio.wait_for(self._process.wait(), PATIENCE)
        await self._reading
        for interaction in self.discord.interactions.values():
            if not interaction.answer.done():
                interaction.answer.set_result(None)
                self.cut_off.add(interaction.message)
        return code

    def kill_worker(self):
        """Whether there was one."""
        for child in psutil.Process(self._process.pid).children():
            with suppress(psutil.Error):
                if "bot.service.process" in child.cmdline():
                    child.kill()
                    return True
        return False

    def fill_disk(self, full):
        """Every write to a file fails, as on a disk with no room."""
        limit = 0 if full else resource.RLIM_INFINITY
        resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))

    def listening(self):
        sockets = psutil.Process(self._process.pid).net_connections()
        return [tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN]

    @property
    def memory(self):
        bot = psutil.Process(self._process.pid)
        unshared = sum(child.memory_full_info().uss for child in bot.children())
        return Memory(bot.memory_info().rss, unshared)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database, timeout=30)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    async def wake(self):
        """Have it look for work that `sql` has made due, as it does whenever it resumes."""
        await self.discord.gateway.ready()
        await self.discord.gateway.shards[0].dispatch("RESUMED", {})

    async def caught_up(self, patience):
        """Wait until no message is owed and no computer is to move."""
        undone = "SELECT 1 FROM outbox UNION SELECT 1 FROM tables WHERE computer_up"
        await until(lambda: not self.sql(undone), patience, every=0.1)

    async def front_door_tended(self):
        """After a failure it would wait a minute for its second try, which is given at once."""
        to_be_tried = "due <= unixepoch() + 60"
        self.sql(f"UPDATE front_doors SET due = 0 WHERE {to_be_tried}")
        await self.wake()
        await until(lambda: not self.sql(f"SELECT 1 FROM front_doors WHERE {to_be_tried}"))

    async def delivered_so_far(self):
        """Wait for the messages that are owed now, while play goes on."""
        [(last,)] = self.sql("SELECT max(id) FROM outbox")
        await until(lambda: not self.sql("SELECT 1 FROM outbox WHERE id <= ?", last))

    async def another_move(self):
        latest = "SELECT rowid FROM log WHERE mover = 'person' ORDER BY rowid DESC LIMIT 1"
        before = self.sql(latest)
        await until(lambda: self.sql(latest) != before)

    async def _read(self, process):
        async for line in process.stdout:
            self.log.append(line.decode())
