"""Keeping a refereed table's live board current, and at the foot of its thread."""

from datetime import timedelta

import discord

from bot import utc
from bot.messages.drawing import drawn_in_background
from bot.messages.rooms import live_board
from bot.model import letters
from bot.model.delivery import Destination, Owed
from bot.model.table import Table
from bot.play.scene import present
from bot.play.transactions import Transactions
from bot.service.delivery import channels, members
from bot.service.delivery.courier import Courier
from bot.store import live, outbox

LEFT_ALONE = timedelta(minutes=5)
"""A younger board stays above people's talk, or a lively thread would fill with boards."""


async def show_board(
    courier: Courier, transactions: Transactions, table: Table, owed: Owed, in_doubt: bool
) -> int | None:
    """Edit the live board, or else post a new one and return its id.

    A letter `in_doubt` may have gone out before. It is always posted, so that Discord recognises
    its nonce and returns any earlier copy.
    """
    to, anew = Destination(table.id), in_doubt or owed.letter == letters.Board(anew=True)
    async with transactions.reading() as tx:
        later = [each.letter for each in await outbox.queue(tx, to) if each.id > owed.id]
        boards = [each for each in await live.at(tx, to) if not (each.offer_id or each.outdated)]
        # A board shows the present, so a later one does this one's work.
        overtaken = owed.letter in later or letters.Board(anew=True) in later
        if (overtaken or not table.waiting) and not in_doubt:
            return None
        scene = await present(tx, table, None)
    message = await drawn_in_background(live_board, scene)
    channel_id = await channels.channel_for(courier, transactions, table, owed.nonce)
    for board in boards:
        if anew or await _is_buried(courier, channel_id, board.message_id):
            break
        if await courier.edit(channel_id, board.message_id, message):
            return None
    await members.welcome_apart(courier, transactions, table, channel_id, owed.nonce)
    return await courier.send(channel_id, message, owed.nonce)


async def _is_buried(courier: Courier, thread_id: int, board_id: int) -> bool:
    """Whether people have posted under a board. The bot hears nothing of that, so it asks."""
    if utc.moment() - discord.utils.snowflake_time(board_id) < LEFT_ALONE:
        return False
    return any([last.id > board_id async for last in courier.channel(thread_id).history(limit=1)])
