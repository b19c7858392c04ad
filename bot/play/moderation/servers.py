"""A moderator's use cases. Each checks who is asking, and each act is logged."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from math import ceil

from msgspec import structs

from bot import utc
from bot.model import letters
from bot.model.ids import TableId, UserId
from bot.model.moderation import Act, Member, Setup
from bot.model.people import Person
from bot.model.table import Table
from bot.play.authority import authorised, record
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.finding import tables_like
from bot.play.leagues.entrants import withdraw_everywhere
from bot.play.moderation.acts import check_impartial, leave_all_tables
from bot.play.venue import venue_of
from bot.store import moderation, people, tables, whispers
from bot.store.database import Transaction
from bot.store.privacy import DELETED
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.words import counted, listed
from games.registry import GAMES

MOST_CHANNELS = 25
LONGEST_HOLIDAY = 30
LATEST_FINISHED = 500
"""How many finished games autocomplete searches. An older one is found by its number or thread."""


async def change_setup(
    batch: Batch,
    member: Member,
    settings: Mapping[str, object],
    allow: int | None,
    disallow: int | None,
    games: str | None,
) -> Setup:
    old = await authorised(batch.tx, member)
    if "role_id" in settings and not member.manages_server:
        raise Refused("Only someone with Manage Server can choose the moderators' role.")
    channels = [c for c in dict.fromkeys([*old.channels, allow]) if c and c != disallow]
    if len(channels) > MOST_CHANNELS:
        raise Refused(f"Games can be kept to at most {MOST_CHANNELS} channels.")
    new = structs.replace(old, channels=channels, **settings)
    new.games = _games_named(games) if games else old.games
    if changed := [key for key, v in structs.asdict(new).items() if v != getattr(old, key)]:
        await moderation.save(batch.tx, new)
        told = listed(key.removesuffix("_id").replace("_", " ") for key in changed)
        await record(batch.tx, member, f"changed the setup: {told}", "")
    return new


async def live_tables(
    tx: Transaction, member: Member, page: int, size: int
) -> tuple[list[tuple[Table, list[Person]]], int, int]:
    """One page of the server's tables with their people, its number, and the count of pages."""
    ids = await tables.stalled_first(tx, (await authorised(tx, member)).guild_id, utc.now())
    pages = max(ceil(len(ids) / size), 1)
    page = min(page, pages - 1)
    shown = ids[page * size :][:size]
    return [(await tables.load(tx, n), await people.at_table(tx, n)) for n in shown], page, pages


async def labels(tx: Transaction, member: Member, *, finished: bool) -> dict[TableId, str]:
    guild_id = (await authorised(tx, member)).guild_id
    if finished:
        return await tables.finished_labels_in(tx, guild_id, LATEST_FINISHED)
    return await tables.labels_in(tx, guild_id)


async def audit(
    tx: Transaction, member: Member, count: int, skip: int
) -> list[tuple[Act, Table | None]]:
    acts = await moderation.acts(tx, (await authorised(tx, member)).guild_id, count, skip)
    for act in acts:
        if act.whisper_id:
            reported = await whispers.find(tx, act.whisper_id)
            act.reason = reported.text if reported else DELETED
    return [(act, await tables.load(tx, act.table_id) if act.table_id else None) for act in acts]


async def act_on_table(
    batch: Batch,
    member: Member,
    which: str | int,
    act: Callable[[Change], Awaitable[str]],
    reason: str,
    subject: UserId | None,
    *,
    finished: bool,
) -> tuple[Table, str]:
    """Do, log and announce an act. `which` is the text that names the table, or its thread's id."""
    async with batch.changing(await _table_meant(batch.tx, member, which, finished)) as change:
        before = change.table.entries, change.table.voided
        done = await act(change)
        if change.table.league and before != (change.table.entries, change.table.voided):
            check_impartial(change.table, member.user_id)  # They may still pause, resume or extend.
        act_id = await record(batch.tx, member, done, reason, subject, change.table.id)
        await change.owe(letters.Moderated(act_id))
    if change.table.league:
        batch.leagues.add(change.table.league.id)
    return change.table, done


async def ban(batch: Batch, member: Member, user_id: UserId, reason: str, banned: bool) -> None:
    tx, guild_id = batch.tx, (await authorised(batch.tx, member)).guild_id
    if await moderation.is_banned(tx, guild_id, user_id) == banned:
        raise Refused(f"They are {'already' if banned else 'not'} banned from games here.")
    done = "banned someone from games" if banned else "lifted a ban"
    act_id = await record(tx, member, done, reason, user_id)
    for table_id in await tables.ids_of_person(tx, user_id, guild_id):
        async with batch.changing(table_id) as change:
            await change.owe(letters.Moderated(act_id))
    await withdraw_everywhere(batch, user_id, guild_id)
    await leave_all_tables(batch, user_id, guild_id)
    await moderation.set_banned(tx, guild_id, user_id, banned)


async def holiday(batch: Batch, member: Member, days: int, reason: str) -> int:
    """Stop all the server's clocks, in place of any holiday it has. Gives when they run again."""
    tx, setup, now = batch.tx, await authorised(batch.tx, member), utc.now()
    if not days and setup.holiday <= now:
        raise Refused("This server is not on holiday.")
    setup.holiday = now + days * utc.DAY
    await moderation.save(tx, setup)
    done = f"stopped all the server's clocks for {counted(days, 'day')}"
    act_id = await record(tx, member, done if days else "ended the server's holiday", reason)
    for table_id in await tables.live_in(tx, setup.guild_id):
        async with batch.changing(table_id) as change:
            change.table.holiday = setup.holiday
            if change.table.waiting and venue_of(change.table).has_clocks:
                await change.owe(letters.Moderated(act_id))
    return setup.holiday


async def _table_meant(
    tx: Transaction, member: Member, which: str | int, finished: bool
) -> TableId:
    guild_id = (await authorised(tx, member)).guild_id
    if isinstance(which, int):
        if table := await tables.in_thread(tx, which):
            return table.id
        raise Refused("Type this in the game's thread, or choose the game with the option “table”.")
    known = await (
        tables.finished_labels_in(tx, guild_id, None)
        if finished
        else tables.labels_in(tx, guild_id)
    )
    meant = await asyncio.to_thread(tables_like, which, known, unfinished=False)
    if len(meant) != 1:
        kind = "finished" if finished else "open"
        raise Refused(f"“{which}” is not one {kind} game of this server. Pick it from the list.")
    return meant[0]


def _games_named(text: str) -> list[str]:
    if words_in(text) == ["all"]:
        return []
    keys = []
    for part in filter(words_in, text.split(",")):
        meant = best_matches(part, list(GAMES), lambda key: [key, GAMES[key].title])
        if len(meant) != 1:
            raise Refused(
                f"Which game is “{part.strip()}”? List some of {listed(GAMES)}, or say all."
            )
        keys += meant
    return list(dict.fromkeys(keys))
