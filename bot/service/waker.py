"""Waking at the earliest of the times asked for, whatever the system's clock does meanwhile."""

import time
from collections.abc import Callable
from typing import Any

from discord.ext import tasks


class Waker:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._sleeping: tasks.Loop[Any] | None = None
        self._due = 0.0

    def wake_within(self, seconds: float) -> None:
        due = time.monotonic() + seconds
        if self._sleeping and self._due <= due:
            return

        # The demo's simulated Discord waits for any other kind of timer to run out.
        @tasks.loop(seconds=seconds)
        async def sleeping() -> None:
            if sleeping.current_loop:
                sleeping.stop()
                self._sleeping = None
                self._wake()

        self.cancel()
        self._sleeping, self._due = sleeping, due
        sleeping.start()

    def cancel(self) -> None:
        if self._sleeping:
            self._sleeping.cancel()
        self._sleeping = None
