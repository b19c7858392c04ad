"""Letters to a table's thread."""

import discord

from bot import utc
from bot.messages import notices
from bot.messages.blocks import Message
from bot.messages.deals.offers import ledger, public_offer
from bot.messages.drawing import drawn_in_background
from bot.messages.post import post
from bot.model import letters
from bot.model.delivery import Owed
from bot.model.ids import TableId, UserId
from bot.model.letters import Letter
from bot.model.table import Table
from bot.play.deals.scene import deal_scene
from bot.play.quiet_hours import quiet_around
from bot.play.scene import scene_of
from bot.play.transactions import Transactions
from bot.service.delivery import channels
from bot.service.delivery.sending import send
from bot.store import moderation, people

BLOCKED_BY_AUTOMOD = (200000, 200001)
WITHHELD = "words that this server does not allow"


async def send_to_table(
    client: discord.Client, transactions: Transactions, table_id: TableId, owed: Owed
) -> None:
    """If AutoMod objects, the letter goes again without anyone's name or words."""
    async with channels.watched(transactions, table_id):
        try:
            await _send(
                client, transactions, await transactions.table(table_id), owed, wordless=False
            )
        except discord.HTTPException as error:
            if error.code not in BLOCKED_BY_AUTOMOD:
                raise
            table = _without_names(await transactions.table(table_id))
            await _send(client, transactions, table, owed, wordless=True)


async def _send(
    client: discord.Client, transactions: Transactions, table: Table, owed: Owed, *, wordless: bool
) -> None:
    if isinstance(owed.letter, letters.Lobby):
        await channels.show_lobby(client, transactions, table, owed.nonce)
        return
    message = await _written(transactions, table, owed.letter, wordless)
    if not message:
        return
    pings = _pings(owed.letter)
    silent = not await _anyone_awake(transactions, pings)
    channel_id = await channels.channel_for(client, transactions, table, owed.nonce)
    await send(client, channel_id, message, owed.nonce, pings=pings, silent=silent)


async def _written(
    transactions: Transactions, table: Table, letter: Letter, wordless: bool
) -> Message:
    """Empty if events have overtaken the letter."""
    match letter:
        case letters.Post(first, last, pings):
            async with transactions.reading() as tx:
                scene = await scene_of(tx, table, None, range(first, last + 1))
            return await drawn_in_background(post, scene, pings, first=first == 0)
        case letters.Deal() | letters.Ledger():
            async with transactions.reading() as tx:
                deals = await deal_scene(tx, table, None)
            for each in deals.offers if wordless else ():
                each.promise, each.request = each.promise and WITHHELD, each.request and WITHHELD
            if isinstance(letter, letters.Ledger):
                return ledger(deals)
            offer = deals.find(letter.offer_id)
            return public_offer(deals, offer) if offer else []
        case letters.Moderated(act_id):
            async with transactions.reading() as tx:
                act = await moderation.act_numbered(tx, act_id)
            act.reason = WITHHELD if wordless else act.reason
            return notices.moderated(table, act)
        case _:
            return notices.to_thread(table, letter)


def _pings(letter: Letter) -> list[UserId]:
    if isinstance(letter, letters.Ping | letters.Invitation):
        return [letter.user_id]
    return letter.pings if isinstance(letter, letters.Post) else []


async def _anyone_awake(transactions: Transactions, user_ids: list[UserId]) -> bool:
    for user_id in user_ids:
        async with transactions.reading() as tx:
            if not quiet_around(await people.load(tx, user_id), utc.now()):
                return True
    return False


def _without_names(table: Table) -> Table:
    nameless = table.copy()
    for player in nameless.seating.players:
        player.name = f"Player {player.seat + 1}"
    return nameless
