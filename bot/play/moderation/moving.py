"""Moving games and leagues to another channel, usually because theirs has been deleted."""

from bot.model import letters
from bot.model.ids import LeagueId, TableId
from bot.model.leagues import running_tables
from bot.model.table import Status, Table
from bot.play.batch import Batch
from bot.store import leagues, tables
from games.core.words import counted, listed


async def rescue(batch: Batch, table: Table, here: int, *, channel_is_gone: bool) -> str:
    """Move a game here if it cannot go on where it is, and say what was moved, if anything.

    Its league goes with it. So does all else that was in its channel, if that is gone.
    """
    tx, old = batch.tx, table.delivery.channel_id
    is_stuck = table.delivery.trouble and table.delivery.thread_id is None
    if old == here or table.status is Status.OVER or not (channel_is_gone or is_stuck):
        return ""
    league_ids = {table.league.id} if table.league else set()
    table_ids = {table.id}
    if channel_is_gone:
        in_server = await leagues.in_server(tx, table.guild_id)
        league_ids |= {each.id for each in in_server if each.is_live and each.channel_id == old}
        table_ids.update(await tables.live_in_channel(tx, table.guild_id, old))
    for league_id in league_ids:
        table_ids.update(await move_league(batch, league_id, here))
    for table_id in sorted(table_ids):
        await _move_table(batch, table_id, here)
    games = counted(len(table_ids), "game") if len(table_ids) > 1 else "the game"
    return listed([games, counted(len(league_ids), "league")]) if league_ids else games


async def move_league(batch: Batch, league_id: LeagueId, channel_id: int) -> list[TableId]:
    """Move a league with its running games, and return those."""
    running = running_tables((await batch.season(league_id)).fixtures)
    await leagues.move(batch.tx, league_id, channel_id)
    for table_id in running:
        await _move_table(batch, table_id, channel_id)
    return running


async def _move_table(batch: Batch, table_id: TableId, channel_id: int) -> None:
    async with batch.changing(table_id) as change:
        table, delivery = change.table, change.table.delivery
        if delivery.channel_id == channel_id:
            return
        delivery.channel_id = channel_id
        table.forget_thread()
        await change.retry_letters()
        if table.status is Status.LOBBY:
            await change.owe(letters.Lobby())
        else:
            for player in table.seating.people:
                player.told.outdate_panel()  # It links to the old thread.
            await change.announce("The game has moved to another channel.")
