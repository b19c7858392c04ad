"""Sending, editing and deleting messages, with what this process has learnt of Discord's ways."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from typing import NamedTuple

import discord

from bot import faults
from bot.messages.blocks import Lead, Message
from bot.messages.components import sendable
from bot.service.delivery.errors import Code, is_refusal
from bot.service.delivery.sending import (
    NOBODY,
    only,
    rewrite,
    unless_refused,
    with_files_if_allowed,
)

log = logging.getLogger(__name__)


class Quarantined(discord.ClientException):
    """Discord is keeping the bot from this person's DMs, which says nothing about the person."""


class _BareLine(NamedTuple):
    id: int
    to_convert: bool
    """This is settled once, since an edit that seemed to fail may have worked."""


class Courier:
    def __init__(self, client: discord.Client) -> None:
        self.client = client
        self._converts = True
        """Whether Discord lets a plain line be edited into components."""
        self._bare_lines: dict[str, _BareLine] = {}
        """By nonce, the lines that have rung and have yet to get the rest of their message.

        A retry starts from here, since it may come after Discord has forgotten the nonce.
        """
        self._opens_dms = True
        self._opening = asyncio.Lock()

    async def send(
        self,
        channel_id: int,
        message: Message,
        nonce: str,
        *,
        rings: bool = False,
        mentions: Sequence[int] = (),
        role_id: int | None = None,
    ) -> int | None:
        """Send a message once, however often this is called with its nonce, and return its id.

        None means that it was sent before, and has been deleted since.
        A push notification shows only `content`, which a message of components cannot have. So
        one that `rings` goes out as its `Lead` alone, and is at once edited into the whole.
        """
        allowed = only(mentions, role_id)
        try:
            if nonce not in self._bare_lines:
                post = self._ring if rings else self._post_silently
                sent = await post(channel_id, message, nonce, allowed)
                if sent.flags.components_v2:
                    return sent.id
                self._bare_lines[nonce] = _BareLine(sent.id, to_convert=self._converts)
            message_id = await self._complete(channel_id, message, nonce, allowed)
        except discord.NotFound as error:
            if error.code != Code.UNKNOWN_MESSAGE:
                raise
            message_id = None
        self._bare_lines.pop(nonce, None)
        return message_id

    async def send_pages(self, channel_id: int, pages: Sequence[Message], nonce: str) -> None:
        """Send the silent pages that go before the message with this nonce."""
        for number, page in enumerate(pages):
            await self.send(channel_id, page, f"{number}-{nonce[:20]}")

    async def edit(self, channel_id: int, message_id: int, message: Message) -> bool:
        """False if Discord refuses, as it does if the message is gone."""
        return await unless_refused(rewrite(self.message(channel_id, message_id).edit, message))

    async def is_deleted(self, channel_id: int, message_id: int) -> bool:
        """Ask Discord whether a message is gone.

        Deletions are reported only to bots with the messages intent, which this one does not have.
        """
        try:
            await self.channel(channel_id).fetch_message(message_id)
        except faults.OUTSIDE as error:
            gone = (Code.UNKNOWN_MESSAGE, Code.UNKNOWN_CHANNEL)
            return isinstance(error, discord.HTTPException) and error.code in gone
        return False

    def guild(self, guild_id: int) -> discord.Guild:
        guild = self.client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise discord.ClientException("its server is not known to this bot now")
        return guild

    async def thread(self, thread_id: int) -> discord.Thread:
        """discord.py forgets archived threads, so one may have to be asked for."""
        thread = self.client.get_channel(thread_id) or await self.client.fetch_channel(thread_id)
        assert isinstance(thread, discord.Thread)
        return thread

    async def reopen(self, thread_id: int) -> discord.Thread | None:
        """Nothing in an archived thread can be edited. None if Discord refuses, or it is gone."""
        try:
            thread = await self.thread(thread_id)
            return await thread.edit(archived=False) if thread.archived else thread
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            return None

    def message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.channel(channel_id).get_partial_message(message_id)

    def channel(self, channel_id: int) -> discord.PartialMessageable:
        # discord.py forgets archived threads, and never learns old DM channels.
        return self.client.get_partial_messageable(channel_id)

    async def open_dm(self, user_id: int) -> int:
        """One at a time, so that none is opened after a quarantine has begun."""
        async with self._opening:
            if not self._opens_dms:
                raise Quarantined
            try:
                return (await self.client.create_dm(discord.Object(user_id))).id
            except discord.HTTPException as error:
                self.check_for_quarantine(error)
                raise

    def check_for_quarantine(self, error: discord.HTTPException) -> None:
        """If this failure of a DM means a quarantine, raise `Quarantined` and open no more DMs."""
        if error.code != Code.QUARANTINED:
            return
        if self._opens_dms:
            log.error(
                "Discord has quarantined this bot for opening too many DMs (20026). Until it is "
                "restarted it opens no more, and pings those players in their threads. "
                "Ask Discord's developer support to lift it."
            )
        self._opens_dms = False
        raise Quarantined from error

    async def _ring(
        self, channel_id: int, message: Message, nonce: str, allowed: discord.AllowedMentions
    ) -> discord.Message:
        lead = next(filter(None, message))
        assert isinstance(lead, Lead), "whatever rings says why"
        return await self.channel(channel_id).send(lead, nonce=nonce, allowed_mentions=allowed)

    async def _post_silently(
        self, channel_id: int, message: Message, nonce: str, allowed: discord.AllowedMentions
    ) -> discord.Message:
        def request(shown: Message) -> Awaitable[discord.Message]:
            view, files = sendable(shown)
            return self.channel(channel_id).send(
                view=view, files=files, nonce=nonce, allowed_mentions=allowed, silent=True
            )

        return await with_files_if_allowed(message, request)

    async def _complete(
        self, channel_id: int, message: Message, nonce: str, allowed: discord.AllowedMentions
    ) -> int:
        """Edit a bare line into its message or, if Discord will not, post that under it."""
        line = self._bare_lines[nonce]
        if line.to_convert:
            try:
                await rewrite(self.message(channel_id, line.id).edit, message, allowed)
            except discord.HTTPException as error:
                if error.code != Code.MALFORMED:
                    raise
            else:
                return line.id
        # If this is refused too, then the message was at fault, and not the edit.
        sent = await self._post_silently(channel_id, message, f"{nonce}S", NOBODY)
        if self._converts:
            self._converts = False
            log.warning(
                "Discord will not edit a plain message into components (50035). Until the bot is "
                "restarted, a notification is a line of its own, with a silent message under it."
            )
        return sent.id
