"""Knowing whether the bot was up, so that no clock counts the time when it was not."""

from bot import utc
from bot.play.timing import pauses
from bot.store.database import Database

LONGEST_SLEEP = 30 * utc.MINUTE
"""A bot that is up writes a heartbeat at least this often."""


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._up = False
        self._seen = 0

    async def catch_up(self) -> None:
        """Move the clocks if time has been skipped. This runs before every change."""
        if utc.now() - self._seen not in self._usual_gaps:
            await self._beat()

    async def up(self) -> None:
        await self._beat()
        self._up = True

    async def down(self) -> None:
        if self._up:
            try:
                await self._beat()
            finally:
                self._up = False

    @property
    def _usual_gaps(self) -> range:
        asleep = LONGEST_SLEEP if self._up else 0
        return range(-utc.MINUTE, utc.MINUTE + asleep)

    async def _beat(self) -> None:
        async with self._database.writing() as tx:
            seen = await pauses.heartbeat(tx, self._usual_gaps)
        self._seen = seen
