"""Keeping a refereed table's live board current, and at the foot of its thread."""

import discord

from bot.messages.drawing import drawn_in_background
from bot.messages.rooms import live_board
from bot.model import letters
from bot.model.delivery import Destination, Owed
from bot.model.table import Table
from bot.play.scene import present
from bot.play.transactions import Transactions
from bot.service.delivery import channels
from bot.service.delivery.sending import edit, is_recent, send
from bot.store import live, outbox


async def show_board(
    client: discord.Client, transactions: Transactions, table: Table, owed: Owed, in_doubt: bool
) -> discord.Message | None:
    """Edit the live board, or else post a new one and return it.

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
    channel_id = await channels.channel_for(client, transactions, table, owed.nonce)
    for board in (each.message_id for each in boards if not anew):
        if is_recent(board) and await edit(client, channel_id, board, message):
            return None
    return await send(client, channel_id, message, owed.nonce)
