"""Removing outdated panels and boards, and rewriting the offers that have closed."""

from contextlib import suppress

from bot.messages.blocks import Message
from bot.messages.deals.offers import offer_card, public_offer
from bot.model.deals import UNANSWERED
from bot.model.delivery import Destination, Live
from bot.play.deals.scene import scene_for_offer
from bot.play.telling.live import forget_and_replace
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier, Quarantined
from bot.service.delivery.dms import open_dm
from bot.service.delivery.sending import unless_refused
from bot.store import live, people, tables
from bot.store.database import Transaction


async def tidy(courier: Courier, transactions: Transactions, to: Destination) -> None:
    async with transactions.reading() as tx:
        rewrites = [(each, await _now(tx, to, each)) for each in await live.at(tx, to)]
    for each, message in rewrites:
        if message is None:
            continue
        await unless_refused(_put_right(courier, transactions, to, each.message_id, message))
        async with transactions.reading() as tx:
            table_id = await live.table_of(tx, each.message_id)
        # The Next game button may just have made this DM another table's panel.
        if table_id and to.user_id:
            async with transactions.changing(table_id) as change:
                await forget_and_replace(change, to.user_id, each.message_id)
        elif table_id:
            async with transactions.database.writing() as tx:
                await live.forget(tx, each.message_id)


async def _put_right(
    courier: Courier,
    transactions: Transactions,
    to: Destination,
    message_id: int,
    message: Message,
) -> None:
    """Rewrite a message. Delete it if `message` is empty, or the edit is refused."""
    if to.user_id:
        async with transactions.reading() as tx:
            channel_id = (await people.load(tx, to.user_id)).dm_id
        with suppress(Quarantined):
            channel_id = channel_id or await open_dm(courier, transactions, to.user_id)
    else:
        channel_id = (await transactions.table(to.table_id)).delivery.thread_id
    if channel_id and not (message and await courier.edit(channel_id, message_id, message)):
        await courier.message(channel_id, message_id).delete()


async def _now(tx: Transaction, to: Destination, shown: Live) -> Message | None:
    """What a message should now say: None if it needs no change, or empty if it is to go."""
    if shown.outdated:
        return []
    if shown.offer_id is None:
        is_board = to.user_id is None
        return [] if is_board and not (await tables.load(tx, to.table_id)).waiting else None
    table = await tables.load(tx, to.table_id)
    scene = await scene_for_offer(tx, table, to.user_id, shown.offer_id)
    offer = scene.find(shown.offer_id)
    if offer is None or (to.user_id and not scene.follows(offer)):  # They left its seat.
        return []
    if offer.stage_at(scene.table) in UNANSWERED:
        return None
    return (offer_card if to.user_id else public_offer)(scene, offer)
