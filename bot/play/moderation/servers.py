"""A moderator's use cases. Each checks who is asking, and each act is logged."""

from collections.abc import Awaitable, Callable, Mapping
from math import ceil

from msgspec import structs

from bot import utc
from bot.model import letters
from bot.model.ids import TableId, UserId
from bot.model.moderation import Act, Member, Setup
from bot.model.table import Table
from bot.play.change import Change
from bot.play.finding import tables_like
from bot.play.moderation.acts import unseat
from bot.play.transactions import Batch
from bot.store import moderation, tables, whispers
from bot.store.database import Transaction
from bot.store.privacy import DELETED
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import GAMES

MOST_CHANNELS = 25


async def change_setup(
    batch: Batch,
    member: Member,
    settings: Mapping[str, object],
    allow: int | None,
    disallow: int | None,
    games: str | None,
) -> Setup:
    old = await _authorised(batch.tx, member)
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
        await _record(batch.tx, member, f"changed the setup: {told}", "")
    return new


async def live_tables(
    tx: Transaction, member: Member, page: int, size: int
) -> tuple[list[Table], int, int]:
    """One page of the server's tables, its number, and how many pages there are."""
    ids = await tables.live_in(tx, (await _authorised(tx, member)).guild_id)
    pages = max(ceil(len(ids) / size), 1)
    page = min(page, pages - 1)
    return [await tables.load(tx, each) for each in ids[page * size :][:size]], page, pages


async def labels(tx: Transaction, member: Member) -> dict[TableId, str]:
    return await tables.labels_in(tx, (await _authorised(tx, member)).guild_id)


async def audit(
    tx: Transaction, member: Member, count: int, skip: int
) -> list[tuple[Act, Table | None]]:
    acts = await moderation.acts(tx, (await _authorised(tx, member)).guild_id, count, skip)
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
) -> tuple[Table, str]:
    """`which` is what was typed to name the table, or else the id of the channel."""
    async with batch.changing(await _table_meant(batch.tx, member, which)) as change:
        done = await act(change)
        act_id = await _record(batch.tx, member, done, reason, subject, change.table.id)
        await change.owe(letters.Moderated(act_id))
    return change.table, done


async def ban(batch: Batch, member: Member, user_id: UserId, reason: str, banned: bool) -> None:
    tx, guild_id = batch.tx, (await _authorised(batch.tx, member)).guild_id
    if await moderation.is_banned(tx, guild_id, user_id) == banned:
        raise Refused(f"They are {'already' if banned else 'not'} banned from games here.")
    await moderation.set_banned(tx, guild_id, user_id, banned)
    done = "banned someone from games" if banned else "lifted a ban"
    act_id = await _record(tx, member, done, reason, user_id)
    for table in await tables.of_person(tx, user_id, guild_id):
        async with batch.changing(table.id) as change:
            await change.owe(letters.Moderated(act_id))
            await unseat(change, user_id)


async def _authorised(tx: Transaction, member: Member) -> Setup:
    setup = await moderation.setup_of(tx, member.guild_id)
    if not (member.manages_server or setup.role_id in member.role_ids):
        raise Refused("This is for a server's moderators: it needs Manage Server, or their role.")
    return setup


async def _table_meant(tx: Transaction, member: Member, which: str | int) -> TableId:
    guild_id = (await _authorised(tx, member)).guild_id
    if isinstance(which, int):
        if table := await tables.in_thread(tx, which):
            return table.id
        raise Refused("Type this in the game's thread, or choose the game with the option “table”.")
    meant = tables_like(which, await tables.labels_in(tx, guild_id), unfinished=False)
    if len(meant) != 1:
        raise Refused(f"“{which}” is not one open game of this server. Pick it from the list.")
    return meant[0]


async def _record(
    tx: Transaction,
    member: Member,
    description: str,
    reason: str,
    subject: UserId | None = None,
    table_id: TableId | None = None,
) -> int:
    act = Act(
        guild_id=member.guild_id,
        table_id=table_id,
        moderator_id=member.user_id,
        description=description,
        subject_id=subject,
        reason=" ".join(reason.split()),
        at=utc.now(),
    )
    return await moderation.record(tx, act)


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
