"""Letters to a table's thread."""

import discord

from bot import clock
from bot.clocks.quiet import quiet_around
from bot.deals.desk import desk_of
from bot.delivery import venue
from bot.delivery.sending import send
from bot.messages import notices
from bot.messages.blocks import Message
from bot.messages.drawing import drawn_in_turn
from bot.messages.offers import ledger, public_offer
from bot.messages.post import post
from bot.store import guilds, letters, people
from bot.store.letters import Letter
from bot.store.outbox import Owed
from bot.tables.hall import Hall
from bot.tables.player import UserId
from bot.tables.scene import scene_of
from bot.tables.table import Table, TableId

BLOCKED_BY_AUTOMOD = (200000, 200001)
WITHHELD = "words that this server does not allow"


async def send_to_table(client: discord.Client, hall: Hall, table_id: TableId, owed: Owed) -> None:
    """If AutoMod objects, the letter goes again without anyone's name or words."""
    async with venue.watched(hall, table_id):
        try:
            await _send(client, hall, await hall.table(table_id), owed, wordless=False)
        except discord.HTTPException as error:
            if error.code not in BLOCKED_BY_AUTOMOD:
                raise
            table = _without_names(await hall.table(table_id))
            await _send(client, hall, table, owed, wordless=True)


async def _send(
    client: discord.Client, hall: Hall, table: Table, owed: Owed, *, wordless: bool
) -> None:
    if isinstance(owed.letter, letters.Lobby):
        await venue.show_lobby(client, hall, table, owed.nonce)
        return
    message = await _written(hall, table, owed.letter, wordless)
    if not message:
        return
    pings = _pings(owed.letter)
    silent = not await _anyone_awake(hall, pings)
    channel_id = await venue.channel_for(client, hall, table, owed.nonce)
    await send(client, channel_id, message, owed.nonce, pings=pings, silent=silent)


async def _written(hall: Hall, table: Table, letter: Letter, wordless: bool) -> Message:
    """Empty if events have overtaken the letter."""
    match letter:
        case letters.Post(first, last, pings):
            async with hall.database.reading() as tx:
                scene = await scene_of(tx, table, None, range(first, last + 1))
            return await drawn_in_turn(post, scene, pings, first=first == 0)
        case letters.Deal() | letters.Ledger():
            async with hall.database.reading() as tx:
                desk = await desk_of(tx, table, None)
            for each in desk.offers if wordless else ():
                each.promise, each.request = each.promise and WITHHELD, each.request and WITHHELD
            if isinstance(letter, letters.Ledger):
                return ledger(desk)
            offer = desk.find(letter.offer_id)
            return public_offer(desk, offer) if offer else []
        case letters.Moderated(act_id):
            async with hall.database.reading() as tx:
                act = await guilds.act_numbered(tx, act_id)
            act.reason = WITHHELD if wordless else act.reason
            return notices.moderated(table, act)
        case _:
            return notices.to_thread(table, letter)


def _pings(letter: Letter) -> list[UserId]:
    if isinstance(letter, letters.Ping | letters.Invitation):
        return [letter.user_id]
    return letter.pings if isinstance(letter, letters.Post) else []


async def _anyone_awake(hall: Hall, user_ids: list[UserId]) -> bool:
    for user_id in user_ids:
        async with hall.database.reading() as tx:
            if not quiet_around(await people.load(tx, user_id), clock.now()):
                return True
    return False


def _without_names(table: Table) -> Table:
    nameless = table.copy()
    for player in nameless.players:
        player.name = f"Player {player.seat + 1}"
    return nameless
