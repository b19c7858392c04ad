"""The process in which computer players think, and the order in which it takes its jobs."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from enum import Enum, IntEnum, auto
from functools import partial
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from bot.service.gate import PriorityGate
from bot.service.process import ChildProcess
from games.core import haggling, reviewing
from games.core.chance import Chance
from games.core.deals import Terms, Trading
from games.core.game import SeatView
from games.core.seats import Seat
from games.core.wares import Bundle
from games.registry import ONLINE

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Lane(Enum):
    """Lanes run side by side, so a job is not held up by a long one in another lane."""

    BRIEF = auto()
    """Jobs of milliseconds: an answer to an offer, and a move at any level but `strong`."""
    AWAITED = auto()
    """Long jobs that the answer to a tap waits for, such as a hint."""
    LONG = auto()
    """The turns of `strong`."""
    REVIEWS = auto()
    """The slices of reviews. One starts only when the long lane is empty."""


JOBS_AT_ONCE = {Lane.BRIEF: 1, Lane.AWAITED: 4, Lane.LONG: 1, Lane.REVIEWS: 1}


class Priority(IntEnum):
    """The order within a lane."""

    GAME = auto()
    PRACTICE = auto()
    """Puzzles too."""
    REVIEW = auto()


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


def examine(game: str, view: SeatView, played: T, key: bytes) -> reviewing.Mistake[T] | None:
    reviewer = ONLINE[game].reviewer
    assert reviewer is not None
    return reviewing.examine(reviewer, view, played, key)


class Worker:
    def __init__(self) -> None:
        self._pool = _new_pool()
        # Starting the process and writing to it can block, so threads do that. A cancelled job
        # keeps its thread until it ends, so there are more threads than jobs at once.
        self._waiters = ThreadPoolExecutor(2 * sum(JOBS_AT_ONCE.values()), "worker")
        self._gates = {lane: PriorityGate(places) for lane, places in JOBS_AT_ONCE.items()}

    async def run(
        self, lane: Lane, priority: Priority, job: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        async with self._gates[lane].place(priority):
            if lane is Lane.REVIEWS:
                # It keeps no place there, or each move of a turn would wait for a whole slice.
                async with self._gates[Lane.LONG].place(priority):
                    pass
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(
                self._waiters, self._wait_for, partial(job, *arguments)
            )

    def _wait_for(self, job: Callable[[], T]) -> T:
        """If the process is killed meanwhile, try once more."""
        try:
            return self._pool.submit(job).result()
        except BrokenExecutor:
            return self._pool.submit(job).result()

    def close(self) -> None:
        self._pool.shutdown()
        self._waiters.shutdown()


def _trading(computer: Computer) -> Trading[Any]:
    trading = ONLINE[computer.game].trading
    assert trading is not None
    return trading


def _new_pool() -> Executor:
    return ChildProcess()
