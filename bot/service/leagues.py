"""Keeping each league going, and its message in the channel up to date."""

import asyncio
import logging
from collections.abc import Callable
from hashlib import blake2b
from math import ceil

import discord
from msgspec import msgpack, structs

from bot import utc
from bot.messages.blocks import Message
from bot.messages.leagues import champions_post, league_post
from bot.model.ids import LeagueId
from bot.model.leagues import League, LeagueStage, Season
from bot.play.leagues.rounds import advance
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier
from bot.service.delivery.errors import is_refusal
from bot.store import leagues

log = logging.getLogger(__name__)


class Leagues:
    def __init__(
        self, courier: Courier, transactions: Transactions, wake_by: Callable[[int], None]
    ) -> None:
        self._courier = courier
        self._transactions = transactions
        self._wake_by = wake_by

    async def run(self, league_id: LeagueId) -> None:
        async with self._transactions.writing() as batch:
            season, again = await advance(batch, league_id)
        try:
            await self._post(season)
        except discord.RateLimited as limit:
            again = utc.now() + ceil(limit.retry_after) + 1
        async with self._transactions.database.writing() as tx:
            await leagues.put_off(tx, league_id, again)
        if again:
            self._wake_by(again)

    async def _post(self, season: Season) -> None:
        league, posted, digest = season.league, season.league.posted, _digest(season)
        if posted.digest != digest and not league.paused:
            await self._show(league, await asyncio.to_thread(league_post, season))
            posted.digest = digest
            await self._save(league)
        if league.stage is LeagueStage.OVER:
            await self._crown(season)

    async def _crown(self, season: Season) -> None:
        """Post the champions, and post again if a ruling has changed who they are."""
        league, named = season.league, season.league.posted.champions
        if named != league.crowned:
            post = await asyncio.to_thread(champions_post, season, by_ruling=named is not None)
            await self._send(league, post, f"{named} {league.crowned}")
            league.posted.champions = league.crowned
            await self._save(league)

    async def _show(self, league: League, message: Message) -> None:
        """Edit the league's message in place, so that it can be pinned. If it is gone, post one."""
        old = league.posted.message_id
        if not (old and await self._courier.edit(league.channel_id, old, message)):
            league.posted.message_id = await self._send(league, message, str(old)) or old

    async def _send(self, league: League, message: Message, occasion: str) -> int | None:
        """Post a message and return its id.

        One that is refused is not retried until the league changes.
        """
        nonce = blake2b(
            f"{league.id} {league.channel_id} {occasion}".encode(), digest_size=12
        ).hexdigest()
        try:
            return await self._courier.send(league.channel_id, message, nonce)
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            log.warning("Discord refused a post of league %s: %s", league.id, error)
            return None

    async def _save(self, league: League) -> None:
        async with self._transactions.database.writing() as tx:
            await leagues.set_posted(tx, league.id, league.posted)


def _digest(season: Season) -> str:
    shown = [
        season.league.stage,
        [*map(structs.astuple, season.entrants.values())],
        season.fixtures,
    ]
    return blake2b(msgpack.encode(shown), digest_size=12).hexdigest()
