"""Letters that are about no table: to a server's log channel, and to a league's entrants."""

import discord

from bot import utc
from bot.messages import moderation as messages
from bot.messages.blocks import Message
from bot.messages.leagues import entrant_news
from bot.model import letters
from bot.model.delivery import Owed
from bot.model.ids import UserId
from bot.model.letters import Letter
from bot.play.people import close_dms
from bot.play.timing.quiet_hours import quiet_around
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier, Quarantined
from bot.service.delivery.dms import Written, means_closed, send_dm
from bot.service.delivery.sending import unless_refused
from bot.store import leagues, moderation, people, tables
from bot.store.database import Transaction


async def send_to_log(
    courier: Courier, transactions: Transactions, guild_id: int, owed: Owed
) -> None:
    async with transactions.reading() as tx:
        channel_id = (await moderation.setup_of(tx, guild_id)).log_channel_id
        message = await _for_the_log(tx, owed.letter)
    if channel_id and message:
        await courier.send(channel_id, message, owed.nonce)


async def send_to_entrant(
    courier: Courier, transactions: Transactions, user_id: UserId, owed: Owed
) -> None:
    """Tell someone their news by DM or, failing that, with a ping in the league's channel."""
    letter = owed.letter
    if not isinstance(letter, letters.LeagueNews):
        return
    async with transactions.reading() as tx:
        league = (await leagues.season(tx, letter.league_id)).league
        person = await people.load(tx, user_id)
    if person.takes_dms:
        try:
            written = Written(entrant_news(league, letter.news), rings=True)
            await send_dm(courier, transactions, person, written, owed.nonce)
        except Quarantined:
            pass
        except discord.HTTPException as error:
            if not means_closed(error):
                raise
            async with transactions.writing() as batch:
                await close_dms(batch, user_id, None)
        else:
            return
    message = entrant_news(league, letter.news, f"<@{user_id}> ")
    awake = quiet_around(person, utc.now()) is None
    await unless_refused(
        courier.send(league.channel_id, message, owed.nonce, rings=awake, mentions=[user_id])
    )


async def _for_the_log(tx: Transaction, letter: Letter) -> Message:
    match letter:
        case letters.Moderated(act_id):
            act = await moderation.act_numbered(tx, act_id)
            table = await tables.load(tx, act.table_id) if act.table_id else None
            return messages.logged(act, table)
        case letters.ReportWaits():
            return messages.report_waits()
        case letters.Stalled(table_id):
            table = await tables.load(tx, table_id)
            return messages.stalled(table, await people.at_table(tx, table_id))
    return []
