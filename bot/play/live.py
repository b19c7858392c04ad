"""Keeping one live panel in a person's DMs, and no answered offer looking open."""

from bot.model import letters
from bot.model.deals import UNANSWERED, Offer
from bot.model.delivery import Destination, Live
from bot.model.ids import TableId, UserId
from bot.model.player import Player
from bot.play.change import Change
from bot.store import live, outbox
from bot.store.database import Transaction


async def table_of(tx: Transaction, message_id: int) -> TableId | None:
    return await live.table_of(tx, message_id)


async def table_of_offer_in(tx: Transaction, message_id: int) -> TableId | None:
    return await live.table_of_offer_in(tx, message_id)


async def is_panel(tx: Transaction, table_id: TableId, user_id: UserId, message_id: int) -> bool:
    return Live(message_id) in await live.at(tx, Destination(table_id, user_id))


async def send_panel(change: Change, player: Player, *, calls: bool) -> None:
    """Someone who takes no DMs loses any old panel instead."""
    if change.person(player).takes_dms:
        await change.owe(letters.Panel(calls), player.user_id)
    else:
        await remove_panel(change, player.user_id)


async def move_panel(change: Change, user_id: UserId, message_id: int) -> None:
    """The DM that they have pressed becomes their panel, in place of any other."""
    if await live.keep(change.tx, Destination(change.table.id, user_id), Live(message_id)):
        await change.owe(letters.Tidy(), user_id)


async def tell_story(change: Change, user_id: UserId) -> None:
    await change.owe(letters.Story(), user_id)


async def refresh(change: Change, user_id: UserId, message_id: int) -> None:
    """If that DM is their panel."""
    if await is_panel(change.tx, change.table.id, user_id, message_id):
        await change.owe(letters.Panel(calls=False), user_id)


async def overtake(change: Change, user_id: UserId) -> None:
    """They have acted, and a panel that is on its way may show the game from before that."""
    queue = await outbox.queue(change.tx, Destination(change.table.id, user_id))
    if any(owed.letter in letters.PANELS for owed in queue):
        await change.owe(letters.Panel(calls=False), user_id)


async def lose(change: Change, user_id: UserId, message_id: int) -> None:
    """The DM is gone or written over. A tap that came just then may have made it their panel."""
    await refresh(change, user_id, message_id)
    await live.forget(change.tx, message_id)


async def remove_panel(change: Change, user_id: UserId) -> None:
    if await live.outdate(change.tx, Destination(change.table.id, user_id), None):
        await change.owe(letters.Tidy(), user_id)


async def moved_elsewhere(change: Change, before: Player) -> None:
    """Their DM's panel goes. In a room it stays, to be edited if what it shows has changed."""
    player = change.player(before.user_id)
    if change.table.game.referee:
        player.called, player.hand_shown = before.called, before.hand_shown
    else:
        await remove_panel(change, player.user_id)


async def show_offer(change: Change, user_id: UserId, message_id: int, offer: Offer) -> None:
    """A draft or a closed offer needs no following, and no new panel may take its place."""
    if offer.stage in UNANSWERED:
        await live.keep(change.tx, Destination(offer.table_id, user_id), Live(message_id, offer.id))
        await change.owe(letters.Tidy(), user_id)
    else:
        await live.forget(change.tx, message_id)


async def forget(change: Change, message_id: int) -> None:
    await live.forget(change.tx, message_id)


async def offers_closed(change: Change) -> None:
    for to in await live.showing_offers(change.tx, change.table.id):
        await change.owe(letters.Tidy(), to.user_id)
