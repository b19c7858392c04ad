"""Keeping each league going, and its message in the channel up to date."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from msgspec import structs

from bot import utc
from bot.messages import forum_posts
from bot.messages.blocks import Message
from bot.messages.leagues import MOST_CHAMPIONS, champions_post, league_post
from bot.model.ids import LeagueId
from bot.model.leagues import League, LeagueStage, Season
from bot.play.leagues.rounds import advance
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier
from bot.service.delivery.errors import Code, is_refusal, seconds_to_wait
from bot.service.delivery.standing import StandingMessage, digest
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
        guild = self._courier.client.get_guild(season.league.guild_id)
        try:
            if guild and guild.unavailable:
                again = utc.now() + utc.MINUTE
            elif guild:
                await self._post(season)
        except discord.RateLimited as limit:
            again = utc.now() + seconds_to_wait(limit)
        async with self._transactions.database.writing() as tx:
            await leagues.put_off(tx, league_id, again)
        if again:
            self._wake_by(again)

    async def _post(self, season: Season) -> None:
        league, posted, shown = season.league, season.league.posted, _digest(season)
        if posted.digest != shown and not league.paused:
            posted.digest = ""  # An edit that is cut off may still have worked.
            await self._save(league)
            await self._show(league, await asyncio.to_thread(league_post, season))
            posted.digest = shown
            await self._save(league)
        if league.stage is LeagueStage.OVER:
            await self._crown(season)

    async def _crown(self, season: Season) -> None:
        """Post the champions, and post again if a ruling has changed who they are.

        The post is silent, since each is rung by their own letter.
        """
        league, posted = season.league, season.league.posted
        if posted.champions != league.crowned:
            await _try_once(league, self._post_champions(season))
            posted.champions, posted.crownings = league.crowned, posted.crownings + 1
            await self._save(league)

    async def _post_champions(self, season: Season) -> None:
        """Mention those whom the last post did not name, unless AutoMod objects to that."""
        league, posted = season.league, season.league.posted
        place = posted.place(league.channel_id)
        nonce = digest(league.id, place, posted.crownings, league.crowned)
        new = (season.entrants[n] for n in league.crowned if n not in (posted.champions or ()))
        mentions = [entrant.user_id for entrant in new if entrant.user_id][:MOST_CHAMPIONS]
        write = partial(champions_post, season, by_ruling=posted.champions is not None)
        try:
            post = await asyncio.to_thread(write, mentions)
            await self._courier.send(place, post, nonce, mentions=mentions)
        except discord.HTTPException as error:
            if error.code != Code.AUTOMOD_MESSAGE:
                raise
            await self._courier.send(place, await asyncio.to_thread(write, []), nonce)

    async def _show(self, league: League, message: Message) -> None:
        """Edit the league's message in place. If it is gone, post one."""
        heading = forum_posts.of_league(league)
        standing = StandingMessage(
            league.guild_id, league.channel_id, heading, league.not_before, league.posted
        )
        if not await standing.edit(self._courier, message):
            await _try_once(league, standing.post(self._courier, message))

    async def _save(self, league: League) -> None:
        async with self._transactions.writing() as batch:
            await leagues.set_posted(batch.tx, league.id, league.posted)
            await batch.openings_changed(league.guild_id)


async def _try_once(league: League, posting: Awaitable[object]) -> None:
    """A post that is refused is not retried until the league changes."""
    try:
        await posting
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        log.warning("Discord refused a post of league %s: %s", league.id, error)


def _digest(season: Season) -> str:
    entrants = [*map(structs.astuple, season.entrants.values())]
    return digest(season.league.stage, entrants, season.fixtures)
