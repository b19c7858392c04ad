"""The DMs that are kept current: a person's one panel for a table, and the offers that are open."""

from bot.model import letters
from bot.model.deals import UNANSWERED, Offer
from bot.model.delivery import Destination, Live
from bot.model.ids import TableId, UserId
from bot.model.player import Player
from bot.model.told import Pages
from bot.play.change import Change
from bot.store import live, outbox, tables
from bot.store.database import Transaction


async def table_of(tx: Transaction, message_id: int) -> TableId | None:
    return await live.table_of(tx, message_id)


async def table_of_offer_in(tx: Transaction, message_id: int) -> TableId | None:
    return await live.table_of_offer_in(tx, message_id)


async def is_panel(tx: Transaction, table_id: TableId, user_id: UserId, message_id: int) -> bool:
    return Live(message_id) in await live.at(tx, Destination(table_id, user_id))


async def adopt_as_panel(change: Change, user_id: UserId, message_id: int) -> None:
    """The DM that they have pressed becomes their panel, and any other panel is removed."""
    if await live.keep(change.tx, Destination(change.table.id, user_id), Live(message_id)):
        await change.owe(letters.Tidy(), user_id)


async def tell_story(change: Change, user_id: UserId) -> None:
    await change.owe(letters.Story(), user_id)


async def note_story_shown(
    change: Change, reader: Player, entries: int, pages: Pages | None
) -> None:
    """`reader` is as they were when it was written. After a move they have another story."""
    player = change.table.seating.find(reader.user_id)
    if player and player.told.story_from == reader.told.story_from:
        player.told.story_shown(entries)
        if pages:
            player.told.pages_sent(pages)


async def refresh_if_panel(change: Change, user_id: UserId, message_id: int) -> None:
    if await is_panel(change.tx, change.table.id, user_id, message_id):
        await change.owe(letters.Panel(calls=False), user_id)


async def correct_pending_panel(change: Change, user_id: UserId) -> None:
    """A panel on its way to them may have been drawn before their move, so another follows it."""
    queue = await outbox.queue(change.tx, Destination(change.table.id, user_id))
    if any(owed.letter in letters.PANELS for owed in queue):
        await change.owe(letters.Panel(calls=False), user_id)


async def is_behind(tx: Transaction, table_id: TableId, reader: Player) -> bool:
    """Whether they have been told or asked more since `reader` was read, with no call to come."""
    player = (await tables.load(tx, table_id)).seating.find(reader.user_id)
    if not player or (player.told, player.prompt) == (reader.told, reader.prompt):
        return False
    queue = await outbox.queue(tx, Destination(table_id, reader.user_id))
    return not any(owed.letter in letters.CALLS for owed in queue)


async def forget(change: Change, message_id: int) -> None:
    """Stop keeping a message current: it will be neither edited nor removed."""
    await live.forget(change.tx, message_id)


async def forget_and_replace(change: Change, user_id: UserId, message_id: int) -> None:
    """Forget a DM that is gone or written over. If it was their panel, they get a new one."""
    await refresh_if_panel(change, user_id, message_id)
    await forget(change, message_id)


async def remove_panel(change: Change, user_id: UserId) -> None:
    if await live.outdate(change.tx, Destination(change.table.id, user_id), None):
        await change.owe(letters.Tidy(), user_id)


async def track_offer(change: Change, user_id: UserId, message_id: int, offer: Offer) -> None:
    """Note that a DM now shows this offer, so that it is rewritten when the offer closes.

    A DM that shows a draft or a closed offer is forgotten, so that no panel is written over it.
    """
    if offer.stage_at(change.table) in UNANSWERED:
        await live.keep(change.tx, Destination(offer.table_id, user_id), Live(message_id, offer.id))
        await change.owe(letters.Tidy(), user_id)
    else:
        await forget(change, message_id)


async def remove_offer(change: Change, user_id: UserId, offer_id: int) -> None:
    if await live.outdate(change.tx, Destination(change.table.id, user_id), offer_id):
        await change.owe(letters.Tidy(), user_id)


async def rewrite_closed_offers(change: Change) -> None:
    """Have every message that shows an open offer checked, and rewritten if it has closed."""
    for to in await live.showing_offers(change.tx, change.table.id):
        await change.owe(letters.Tidy(), to.user_id)
