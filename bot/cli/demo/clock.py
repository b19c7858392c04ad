"""Keeping simcord's clock, which stands still by itself, in step with the real one."""

import time
from datetime import timedelta

import simcord


class RunningClock:
    def __init__(self, env: simcord.Env) -> None:
        self._env = env
        self._due = env.now()
        self._read_at = time.monotonic()

    async def catch_up(self, skipping: int = 0) -> None:
        """Move on by the real time since the last call, and by `skipping` seconds more.

        The bot's timers fire in turn on the way, so the bot counts it all as time when it was up.
        """
        now = time.monotonic()
        self._due += timedelta(seconds=now - self._read_at + skipping)
        self._read_at = now
        # simcord moves its clock too, whenever the bot really waits for something.
        behind = (self._due - self._env.now()).total_seconds()
        await self._env.advance_time(max(behind, 0))
