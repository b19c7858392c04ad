"""Keeping each server's front door: its hello, its searches, its home posts and its pings.

All of it is worked out from what is stored, so it can be done again after a crash at any point.
"""

from collections.abc import Callable

import discord

from bot import utc
from bot.play.openings import GRACE, openings_in
from bot.play.searches import looking
from bot.play.transactions import Transactions
from bot.service.delivery import homes
from bot.service.delivery.courier import Courier
from bot.service.delivery.errors import seconds_to_wait
from bot.service.delivery.role_pings import ping_for_players
from bot.service.searches import seat_those_looking
from bot.store import front_door

SECOND_TRY = utc.MINUTE
"""The wait before a run is repeated, if it fails or finds its server unavailable."""


class FrontDoors:
    def __init__(
        self, courier: Courier, transactions: Transactions, wake_by: Callable[[int], None]
    ) -> None:
        self._courier = courier
        self._transactions = transactions
        self._wake_by = wake_by

    async def run(self, guild_id: int) -> None:
        async with self._transactions.writing() as batch:
            moments = [await looking.follow_time(batch, guild_id)]
            await front_door.set_due(batch.tx, guild_id, utc.now() + SECOND_TRY)
        guild = self._courier.client.get_guild(guild_id)
        try:
            if guild and guild.unavailable:
                moments.append(utc.now() + SECOND_TRY)
            elif guild:
                await seat_those_looking(self._courier, self._transactions, guild)
                moments += await self._tell(guild)
        except discord.RateLimited as limit:
            moments = [utc.now() + seconds_to_wait(limit)]
        again = min(filter(None, moments), default=None)
        async with self._transactions.database.writing() as tx:
            await front_door.put_off(tx, guild_id, again)
        if again:
            self._wake_by(again)

    async def _tell(self, guild: discord.Guild) -> list[int | None]:
        """Bring the server's messages up to date, and return when to look again."""
        courier, transactions = self._courier, self._transactions
        async with transactions.reading() as tx:
            openings = await openings_in(tx, guild.id)
        await homes.say_hello(courier, transactions, guild, openings)
        await homes.show_all(courier, transactions, guild, openings)
        next_ping = await ping_for_players(courier, transactions, guild, openings)
        # Those who are looking can be seated in a lobby once its host has had it for a while.
        graces = [lobby.opened + GRACE for lobby in openings.lobbies if openings.searches]
        starts = [league.starts or 0 for league in openings.sign_ups]
        return [next_ping, *(moment for moment in (*graces, *starts) if moment > utc.now())]
