"""Making a game's players members of its thread, so that they see its talk.

A silent mention does that. Adding each would post a system message that cannot be deleted.
"""

from collections.abc import Sequence

import discord

from bot.messages.post import welcome
from bot.model.ids import UserId
from bot.model.table import Table
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier
from bot.service.delivery.errors import Code


def newcomers(table: Table) -> list[UserId]:
    people = table.seating.people if table.entries else []
    return [player.user_id for player in people if not player.told.in_thread]


async def welcome_apart(
    courier: Courier, transactions: Transactions, table: Table, thread_id: int, nonce: str
) -> None:
    """Mention any newcomers in a post of their own, since the next one cannot carry that."""
    if user_ids := newcomers(table):
        try:
            await courier.send(thread_id, [welcome(user_ids)], f"{nonce}M", mentions=user_ids)
        except discord.HTTPException as error:
            if error.code != Code.AUTOMOD_MESSAGE:
                raise
        await note_welcomed(transactions, table, user_ids)


async def note_welcomed(
    transactions: Transactions, table: Table, user_ids: Sequence[UserId]
) -> None:
    if user_ids:
        async with transactions.changing(table.id) as change:
            for player in change.table.seating.players:
                if player.user_id in user_ids:
                    player.told.joined_thread()
