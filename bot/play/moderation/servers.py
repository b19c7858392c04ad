"""A moderator's use cases. Each checks who is asking, and each act is logged."""

import asyncio
from collections.abc import Container
from math import ceil

from bot import utc
from bot.model import letters
from bot.model.delivery import Destination
from bot.model.ids import TableId, UserId
from bot.model.moderation import Member
from bot.model.people import Person
from bot.model.table import Table
from bot.play.authority import authorised, record
from bot.play.batch import Batch
from bot.play.finding import tables_like
from bot.play.leagues import finals
from bot.play.leagues.entrants import withdraw_everywhere
from bot.play.moderation import moving, stakes
from bot.play.moderation.acts import Resume, TableAct
from bot.play.moderation.unseating import leave_all_tables
from bot.play.searches import looking
from bot.play.venue import venue_of
from bot.store import labels, leagues, moderation, people, tables
from bot.store.database import Transaction
from games.core.refusal import Refused
from games.core.words import counted

LONGEST_HOLIDAY = 30
LATEST_FINISHED = 500
"""How many finished games autocomplete searches. An older one is found by its number or thread."""


async def live_tables(
    tx: Transaction, member: Member, page: int, size: int
) -> tuple[list[tuple[Table, list[Person]]], int, int]:
    """One page of the server's tables with their people, its number, and the count of pages."""
    ids = await tables.stalled_first(tx, (await authorised(tx, member)).guild_id, utc.now())
    pages = max(ceil(len(ids) / size), 1)
    page = min(page, pages - 1)
    shown = ids[page * size :][:size]
    return [(await tables.load(tx, n), await people.at_table(tx, n)) for n in shown], page, pages


async def table_labels(tx: Transaction, member: Member, *, finished: bool) -> dict[TableId, str]:
    guild_id = (await authorised(tx, member)).guild_id
    if finished:
        return await labels.finished_in(tx, guild_id, LATEST_FINISHED)
    return await labels.live_in(tx, guild_id)


async def act_on_table(
    batch: Batch,
    member: Member,
    which: str | int,
    act: TableAct,
    reason: str,
    *,
    confirmed: bool = False,
) -> tuple[Table, str]:
    """Do, log and announce an act. `which` is the text that names the table, or its thread's id."""
    table = await _table_meant(batch.tx, member, which, act.is_for_finished_games)
    sway = act.sway(table)
    await stakes.weigh_act(batch, member.user_id, table, sway, act.subject, confirmed=confirmed)
    season = await batch.season(table.league.id) if table.league else None
    async with batch.changing(table.id) as change:
        done = await act.do(change, member.user_id)
        act_id = await record(batch, member, done, reason, act.subject, change.table)
        await change.owe(letters.Moderated(act_id, with_ratings=act.is_for_finished_games))
    if season and act.is_for_finished_games:
        await finals.redraw_if_changed(batch, before=season)
    return change.table, done


async def resume(
    batch: Batch, member: Member, which: str | int, reason: str, here: int, channels: Container[int]
) -> tuple[Table, str]:
    """Resume a game. If it has lost its channel it moves `here`, if that is one of `channels`."""
    table, moved = await _table_meant(batch.tx, member, which, finished=False), ""
    if here in channels:
        is_gone = table.delivery.channel_id not in channels
        moved = await moving.rescue(batch, table, here, channel_is_gone=is_gone)
    return await act_on_table(batch, member, str(table.id), Resume(moved), reason)


async def ban(
    batch: Batch, member: Member, user_id: UserId, reason: str, *, confirmed: bool
) -> None:
    tx, guild_id = batch.tx, (await authorised(batch.tx, member)).guild_id
    if await moderation.is_banned(tx, guild_id, user_id):
        raise Refused("They are already banned from games here.")
    stakes.check_may_ban(member.user_id, user_id)
    table_ids = await tables.ids_of_person(tx, user_id, guild_id)
    league_ids = await leagues.entered_by(tx, user_id, guild_id)
    await stakes.charge_removal(
        batch, member.user_id, user_id, table_ids, league_ids, confirmed=confirmed
    )
    act_id = await record(batch, member, "banned someone from games", reason, user_id)
    for table_id in table_ids:
        await batch.owe_at(Destination(table_id), letters.Moderated(act_id))
    await withdraw_everywhere(batch, user_id, guild_id, by=member.user_id)
    await looking.stop(batch, user_id, guild_id)
    await leave_all_tables(batch, user_id, guild_id)
    await moderation.set_banned(tx, guild_id, user_id, True)


async def unban(batch: Batch, member: Member, user_id: UserId, reason: str) -> None:
    tx, guild_id = batch.tx, (await authorised(batch.tx, member)).guild_id
    if not await moderation.is_banned(tx, guild_id, user_id):
        raise Refused("They are not banned from games here.")
    await record(batch, member, "lifted a ban", reason, user_id)
    await moderation.set_banned(tx, guild_id, user_id, False)


async def holiday(batch: Batch, member: Member, days: int, reason: str) -> int:
    """Stop all the server's clocks, in place of any holiday it has. Gives when they run again."""
    tx, setup, now = batch.tx, await authorised(batch.tx, member), utc.now()
    if not days and setup.holiday <= now:
        raise Refused("This server is not on holiday.")
    setup.holiday = now + days * utc.DAY
    await moderation.save(tx, setup)
    done = f"stopped all the server's clocks for {counted(days, 'day')}"
    act_id = await record(batch, member, done if days else "ended the server's holiday", reason)
    for table_id in await tables.live_in(tx, setup.guild_id):
        async with batch.changing(table_id) as change:
            change.table.holiday = setup.holiday
            if change.table.waiting and venue_of(change.table).has_clocks:
                await change.owe(letters.Moderated(act_id))
    return setup.holiday


async def _table_meant(tx: Transaction, member: Member, which: str | int, finished: bool) -> Table:
    guild_id = (await authorised(tx, member)).guild_id
    if isinstance(which, int):
        if table := await tables.in_thread(tx, which):
            return table
        raise Refused("Type this in the game's thread, or choose the game with the option “table”.")
    known = await (
        labels.finished_in(tx, guild_id, None) if finished else labels.live_in(tx, guild_id)
    )
    meant = await asyncio.to_thread(tables_like, which, known, unfinished=False)
    if len(meant) != 1:
        kind = "finished" if finished else "open"
        raise Refused(f"“{which}” is not one {kind} game of this server. Pick it from the list.")
    return await tables.load(tx, meant[0])
