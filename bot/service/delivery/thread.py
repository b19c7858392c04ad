"""Sending a letter to a table's thread, and what Discord's refusal of it means."""

from contextlib import suppress

import discord

from bot import utc
from bot.messages.blocks import room_left
from bot.messages.post import welcome
from bot.model import letters
from bot.model.deals import OfferStage
from bot.model.delivery import Destination, Live, Owed, Trouble
from bot.model.ids import TableId, UserId
from bot.model.letters import Letter
from bot.model.table import Table
from bot.play.deals.scene import deal_scene
from bot.play.telling import trouble
from bot.play.timing.quiet_hours import quiet_around
from bot.play.transactions import Transactions
from bot.play.venue import venue_of
from bot.service.delivery import channels, members
from bot.service.delivery.boards import show_board
from bot.service.delivery.courier import Courier
from bot.service.delivery.errors import NAME_REFUSED, Code, is_hopeless, is_refusal
from bot.service.delivery.sending import unless_refused
from bot.service.delivery.thread_letters import without_names, write_for_thread
from bot.store import outbox, people

_GONE = (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_MESSAGE)
_TROUBLES: dict[int, Trouble] = {
    **dict.fromkeys(_GONE, Trouble.NO_CHANNEL),
    **dict.fromkeys([Code.THREAD_LOCKED, Code.THREAD_ARCHIVED], Trouble.LOCKED),
    **dict.fromkeys([Code.NO_ACCESS, Code.NO_PERMISSION], Trouble.FORBIDDEN),
    **dict.fromkeys([Code.TOO_MANY_THREADS, *NAME_REFUSED], Trouble.NO_THREAD),
}


class NewThread(Exception):
    """The thread is gone and has been forgotten. The letter can go at once, to a new one."""


async def send_to_table(
    courier: Courier,
    transactions: Transactions,
    table_id: TableId,
    owed: Owed,
    *,
    in_doubt: bool,
) -> Live | None:
    """Send a letter to the thread, and return the message if it is to be kept current.

    If Discord refuses it, what that says about the thread is recorded.
    """
    if (table := await transactions.table(table_id)).is_private:
        await _instead_of_a_thread(transactions, table, owed.letter)
        return None
    open_offer = await _open_offer(transactions, table, owed.letter)
    try:
        posted = await _send_past_automod(courier, transactions, table, owed, in_doubt)
    except discord.HTTPException as error:
        if is_hopeless(error) or not is_refusal(error):
            raise
        if await _note_refusal(courier, transactions, table_id, error.code):
            raise
        return None
    if posted is None:
        return None
    table, is_board = await transactions.table(table_id), isinstance(owed.letter, letters.Board)
    if table.delivery.is_cut_off:
        async with transactions.changing(table_id) as change:
            await trouble.reached(change)
    if venue_of(table).has_live_board and table.waiting and not is_board:
        async with transactions.database.writing() as tx:
            await outbox.owe(tx, Destination(table_id), letters.Board(anew=True))
    return Live(posted, open_offer) if open_offer or is_board else None


async def _instead_of_a_thread(transactions: Transactions, table: Table, letter: Letter) -> None:
    """A private table has no thread. Its panel tells all that one would, apart from a fault."""
    if isinstance(letter, letters.Fault):
        async with transactions.writing() as batch:
            for player in table.seating.people:
                await batch.owe_at(Destination(table.id, player.user_id), letter)


async def _open_offer(transactions: Transactions, table: Table, letter: Letter) -> int | None:
    """The id of the offer that the letter shows, unless it has closed."""
    if not isinstance(letter, letters.Deal):
        return None
    async with transactions.reading() as tx:
        offer = (await deal_scene(tx, table, None)).find(letter.offer_id)
    return offer.id if offer and offer.stage is OfferStage.OPEN else None


async def _note_refusal(
    courier: Courier, transactions: Transactions, table_id: TableId, code: int
) -> bool:
    """Record what a refusal says about the thread.

    True if the letter is still worth sending later.
    """
    cause = _TROUBLES.get(code, Trouble.REFUSED)
    async with transactions.changing(table_id) as change:
        forgotten = code in _GONE and await trouble.forget_thread(change)
        is_news = not forgotten and await trouble.cut_off(change, cause)
        if gone_for_good := code in _GONE and not (forgotten or change.table.waiting):
            await outbox.discard(change.tx, Destination(table_id))
    if forgotten:
        raise NewThread
    if is_news and cause is Trouble.NO_THREAD:
        with suppress(discord.HTTPException):  # It only tells those who take no DMs.
            await channels.show_lobby(courier, transactions, change.table, "")
    return not gone_for_good


async def _send_past_automod(
    courier: Courier, transactions: Transactions, table: Table, owed: Owed, in_doubt: bool
) -> int | None:
    """Send a letter. If AutoMod objects, send it again without anyone's name or words."""
    try:
        return await _send(courier, transactions, table, owed, in_doubt, wordless=False)
    except discord.HTTPException as error:
        if error.code != Code.AUTOMOD_MESSAGE:
            raise
        table = without_names(await transactions.table(table.id))
        return await _send(courier, transactions, table, owed, in_doubt, wordless=True)


async def _send(
    courier: Courier,
    transactions: Transactions,
    table: Table,
    owed: Owed,
    in_doubt: bool,
    *,
    wordless: bool,
) -> int | None:
    if isinstance(owed.letter, letters.Lobby):
        await channels.show_lobby(courier, transactions, table, owed.nonce)
        return None
    if isinstance(owed.letter, letters.Archive):
        await channels.archive(courier, table)
        return None
    if isinstance(owed.letter, letters.Board):
        return await show_board(courier, transactions, table, owed, in_doubt)
    earlier, message, _ = await write_for_thread(
        transactions, table, owed.letter, wordless=wordless
    )
    pings = _pings(owed.letter)
    if not message:
        if in_doubt and pings:
            await _remove_any_copy(courier, table, owed.nonce)
        return None
    rings = await _anyone_awake(transactions, pings)
    channel_id = await channels.channel_for(courier, transactions, table, owed.nonce)
    await courier.send_pages(channel_id, earlier, owed.nonce)
    newcomers = members.newcomers(table)
    # A message that rings would ring for them too, and AutoMod may have objected to their number.
    if rings or wordless or room_left([*message, welcome(newcomers)]) < 0:
        await members.welcome_apart(courier, transactions, table, channel_id, owed.nonce)
        return await courier.send(channel_id, message, owed.nonce, rings=rings, mentions=pings)
    mentions = [*dict.fromkeys([*pings, *newcomers])]
    posted = await courier.send(
        channel_id, [welcome(newcomers), *message], owed.nonce, mentions=mentions
    )
    await members.note_welcomed(transactions, table, newcomers)
    return posted


async def _remove_any_copy(courier: Courier, table: Table, nonce: str) -> None:
    """A ping that is no longer wanted may have rung already, and be left as a bare line.

    A silent line with the same nonce makes Discord name that copy.
    """
    thread_id = table.delivery.thread_id
    if thread_id and (copy_id := await courier.send(thread_id, [f"-# {table.title}"], nonce)):
        await unless_refused(courier.message(thread_id, copy_id).delete())


def _pings(letter: Letter) -> list[UserId]:
    if isinstance(letter, letters.Ping | letters.Invitation | letters.Found):
        return [letter.user_id]
    return letter.pings if isinstance(letter, letters.Post) else []


async def _anyone_awake(transactions: Transactions, user_ids: list[UserId]) -> bool:
    for user_id in user_ids:
        async with transactions.reading() as tx:
            if not quiet_around(await people.load(tx, user_id), utc.now()):
                return True
    return False
