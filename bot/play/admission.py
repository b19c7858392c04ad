"""Who may open a table or sit at one."""

from bot.model.ids import NO_TABLE, TableId, UserId
from bot.model.moderation import Setup
from bot.model.table import Table
from bot.store import moderation, tables
from bot.store.database import Transaction
from games.core.refusal import Refused
from games.core.words import counted, listed


async def check_may_open(tx: Transaction, table: Table) -> None:
    setup = await moderation.setup_of(tx, table.guild_id)
    if not table.league:  # It was allowed when it was made, and must be able to finish.
        check_allowed(setup, table.game.online_key, table.delivery.channel_id)
    if await tables.count_in(tx, table.guild_id) >= setup.most_tables:
        raise Refused(f"This server allows {counted(setup.most_tables, 'game')} at a time.")
    for player in table.seating.people:
        await check_may_sit(tx, table, player.user_id)


def check_allowed(setup: Setup, game: str, channel_id: int) -> None:
    if not setup.allows(channel_id):
        raise Refused("This server keeps games to certain channels, and this is not one of them.")
    check_offered(setup, game)


def check_offered(setup: Setup, game: str) -> None:
    if setup.games and game not in setup.games:
        raise Refused(f"This server plays only {listed(each.title for each in setup.offered)}.")


async def check_not_banned(tx: Transaction, guild_id: int, user_id: UserId) -> None:
    if await moderation.is_banned(tx, guild_id, user_id):
        raise Refused("A moderator has banned you from games in this server.")


async def check_may_sit(tx: Transaction, table: Table, user_id: UserId) -> None:
    await check_may_play(tx, table.guild_id, user_id, at=table.id)


async def check_may_play(
    tx: Transaction, guild_id: int, user_id: UserId, at: TableId = NO_TABLE
) -> None:
    """Refuse someone who is banned, or who has all the games they may, not counting table `at`."""
    await check_not_banned(tx, guild_id, user_id)
    most = (await moderation.setup_of(tx, guild_id)).most_each
    if await tables.count_of_person(tx, user_id, guild_id, but=at) >= most:
        raise Refused(f"This server allows each person {counted(most, 'game')} at a time.")


async def tables_if_at_limit(tx: Transaction, guild_id: int, user_id: UserId) -> list[Table]:
    most = (await moderation.setup_of(tx, guild_id)).most_each
    at_limit = await tables.count_of_person(tx, user_id, guild_id, but=NO_TABLE) >= most
    return await tables.of_person(tx, user_id, guild_id) if at_limit else []


def free_seats(table: Table, user_id: UserId | None = None) -> int:
    """How many seats are free for this person. One that is kept for someone else is not."""
    kept = sum(player.user_id != user_id for player in table.seating.invited)
    return table.game.seats[-1] - table.seating.size - kept


def has_free_seat(lobby: Table) -> bool:
    """Whether someone who is not invited could join. A team always takes another."""
    return free_seats(lobby) > 0 or bool(lobby.game.teams)


def check_room(table: Table, user_id: UserId | None = None) -> None:
    if free_seats(table, user_id) > 0:
        return
    if kept := table.seating.invited:
        raise Refused(f"The seats that are left are kept for {listed(p.name for p in kept)}.")
    way_in = " The host can remove a computer." if table.computers else ""
    raise Refused(f"This table is full: {table.game.title} seats {table.seating.size}.{way_in}")
