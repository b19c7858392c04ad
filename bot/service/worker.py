"""The process in which computer players think. It imports the rules and nothing else."""

import asyncio
import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from games.core import haggling
from games.core.chance import Chance
from games.core.deals import Terms, Trading
from games.core.game import SeatView
from games.core.seats import Seat
from games.core.wares import Bundle
from games.registry import ONLINE

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Computer(NamedTuple):
    game: str
    level: str
    key: bytes


def think(computer: Computer, view: SeatView) -> object:
    return ONLINE[computer.game].think(computer.level, view, Chance(computer.key))


def propose(computer: Computer, view: SeatView) -> Sequence[tuple[Seat, Terms]]:
    return haggling.propose(_trading(computer), computer.level, view, Chance(computer.key))


def weigh(computer: Computer, view: SeatView, maker: Seat, terms: Terms) -> Bundle | None:
    return haggling.weigh(
        _trading(computer), computer.level, view, maker, terms, Chance(computer.key)
    )


class Worker:
    def __init__(self) -> None:
        self._pool = _new_pool()

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            return await self._submit(job, *arguments)
        except BrokenExecutor:
            return await self._submit(job, *arguments)

    async def _submit(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Run a job in the worker. If that has been killed, start another for the next job."""
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenExecutor:
            if pool is self._pool:
                self._pool = _new_pool()
            raise

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _trading(computer: Computer) -> Trading[Any]:
    trading = ONLINE[computer.game].trading
    assert trading is not None
    return trading


def _new_pool() -> ProcessPoolExecutor:
    # A forked worker would inherit the database's connections.
    return ProcessPoolExecutor(1, mp_context=get_context("spawn"), initializer=_set_up_process)


def _set_up_process() -> None:
    """Leave Ctrl-C to the bot, and do not outlive a bot that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_the_bot, daemon=True).start()


def _exit_with_the_bot() -> None:
    if bot := parent_process():
        bot.join()
        os._exit(0)
