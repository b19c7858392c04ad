"""Who may open a table or sit at one."""

from bot.model.ids import UserId
from bot.model.table import Table
from bot.store import moderation, tables
from bot.store.database import Transaction
from games.core.refusal import Refused
from games.core.words import counted, listed
from games.registry import GAMES


async def check_may_open(tx: Transaction, table: Table) -> None:
    setup = await moderation.setup_of(tx, table.guild_id)
    if setup.channels and table.delivery.channel_id not in setup.channels:
        raise Refused("This server keeps games to certain channels, and this is not one of them.")
    key = table.referee.mode_of if table.rules.referee else table.game
    if setup.games and key not in setup.games:
        offered = listed(GAMES[each].title for each in setup.games)
        raise Refused(f"This server plays only {offered}.")
    if len(await tables.live_in(tx, table.guild_id)) >= setup.most_tables:
        raise Refused(f"This server allows {counted(setup.most_tables, 'game')} at a time.")
    await check_may_sit(tx, table, table.seating.players[0].user_id)


async def check_may_sit(tx: Transaction, table: Table, user_id: UserId) -> None:
    if await moderation.is_banned(tx, table.guild_id, user_id):
        raise Refused("A moderator has banned you from games in this server.")
    most = (await moderation.setup_of(tx, table.guild_id)).most_each
    theirs = await tables.of_person(tx, user_id, table.guild_id)
    if sum(other.id != table.id for other in theirs) >= most:
        raise Refused(f"This server allows each person {counted(most, 'game')} at a time.")


def check_room(table: Table) -> None:
    size = table.seating.size
    if size == table.rules.seats[-1]:
        way_in = " The host can remove a computer." if table.computers else ""
        raise Refused(f"This table is full: {table.rules.title} seats {size}.{way_in}")
