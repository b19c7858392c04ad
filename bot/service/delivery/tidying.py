"""Removing outdated panels, and rewriting the offers that have closed."""

import discord

from bot.messages.blocks import Message
from bot.messages.deals.offers import offer_card, public_offer
from bot.model.deals import Stage
from bot.model.delivery import Destination, Live
from bot.play.deals.scene import scene_for_offer
from bot.play.transactions import Transactions
from bot.service.delivery.sending import edit, unless_refused
from bot.store import live, people, tables
from bot.store.database import Transaction


async def tidy(client: discord.Client, transactions: Transactions, to: Destination) -> None:
    async with transactions.reading() as tx:
        rewrites = [(each, await _now(tx, to, each)) for each in await live.at(tx, to)]
        if to.user_id:
            channel_id = (await people.load(tx, to.user_id)).dm_id
        else:
            channel_id = (await tables.load(tx, to.table_id)).delivery.thread_id
    for each, message in rewrites:
        if message is None:
            continue
        if channel_id and not (
            message and await edit(client, channel_id, each.message_id, message)
        ):
            channel = client.get_partial_messageable(channel_id)
            await unless_refused(channel.get_partial_message(each.message_id).delete())
        async with transactions.database.writing() as tx:
            await live.forget(tx, each.message_id)


async def _now(tx: Transaction, to: Destination, shown: Live) -> Message | None:
    """What the message should say: None if it still stands, and nothing if it is to go."""
    if shown.outdated or shown.offer_id is None:
        return [] if shown.outdated else None
    table = await tables.load(tx, to.table_id)
    scene = await scene_for_offer(tx, table, to.user_id, shown.offer_id)
    offer = scene.find(shown.offer_id)
    if offer is None:
        return []
    if offer.stage_at(scene.table) is Stage.OPEN:
        return None
    return (offer_card if to.user_id else public_offer)(scene, offer)
