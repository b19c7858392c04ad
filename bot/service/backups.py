"""The backup that the bot takes by itself each day."""

import asyncio
import logging
import time

from bot import utc
from bot.settings import Settings
from bot.store import backups
from bot.store.files import UnusableDatabase

log = logging.getLogger(__name__)


class DailyBackups:
    def __init__(self, settings: Settings) -> None:
        self._database = settings.polemos_database
        self._kept = settings.polemos_daily_backups
        self._next_try = 0.0

    async def take_if_due(self, _: None) -> None:
        if not self._kept or time.monotonic() < self._next_try:
            return
        try:
            await asyncio.to_thread(backups.take_daily, self._database, utc.moment(), self._kept)
        except UnusableDatabase as error:
            log.error("Today's backup has failed, and is tried again in an hour. %s", error)
            self._next_try = time.monotonic() + utc.HOUR
