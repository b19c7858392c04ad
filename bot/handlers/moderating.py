"""`/admin`. Authority is checked here, since a server can show any command to anyone."""

from collections.abc import Awaitable, Callable
from math import ceil

import discord
from msgspec import structs

from bot import clock, permissions
from bot.handlers.visit import Visit
from bot.messages import admin
from bot.messages.blocks import title_link
from bot.messages.ids import Press, number_in
from bot.messages.text import said
from bot.moderation import acts
from bot.store import guilds, letters, tables
from bot.store.database import Transaction
from bot.store.guilds import Act, Setup
from bot.tables.player import UserId
from bot.tables.sitting import Sitting
from bot.tables.table import TableId
from games.core.ask import Choice
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import GAMES

MOST_CHANNELS = 25


async def setup(
    visit: Visit,
    changes: dict[str, object],
    allow: int | None,
    disallow: int | None,
    games: str | None,
) -> None:
    await visit.begin()
    async with visit.hall.database.writing() as tx:
        old = await _authorised(visit, tx)
        if "role_id" in changes and not visit.interaction.permissions.manage_guild:
            raise Refused("Only someone with Manage Server can choose the moderators' role.")
        channels = [c for c in dict.fromkeys([*old.channels, allow]) if c and c != disallow]
        if len(channels) > MOST_CHANNELS:
            raise Refused(f"Games can be kept to at most {MOST_CHANNELS} channels.")
        new = structs.replace(old, channels=channels, **changes)
        new.games = _games_named(games) if games else old.games
        if changed := [key for key, v in structs.asdict(new).items() if v != getattr(old, key)]:
            guilds.save(tx, new)
            told = listed(key.removesuffix("_id").replace("_", " ") for key in changed)
            await guilds.record(tx, _act(visit, f"changed the setup: {told}", ""))
    await visit.show(admin.setup_page(new, _missing_permissions(visit, new)))


async def list_tables(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        ids = await tables.live_in(tx, (await _authorised(visit, tx)).guild_id)
        pages = max(ceil(len(ids) / admin.PAGE), 1)
        page = min(press.number, pages - 1)
        shown = [await tables.load(tx, each) for each in ids[page * admin.PAGE :][: admin.PAGE]]
    await visit.show(admin.tables_page(shown, page, pages))


async def audit(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        guild_id = (await _authorised(visit, tx)).guild_id
        found = await guilds.acts(tx, guild_id, admin.PAGE + 1, press.number * admin.PAGE)
        rows = [(a, await tables.load(tx, a.table_id) if a.table_id else None) for a in found]
    await visit.show(admin.audit_page(rows[: admin.PAGE], press.number, len(rows) > admin.PAGE))


async def act(
    visit: Visit,
    which: str | None,
    reason: str,
    deed: Callable[[Sitting], Awaitable[str]],
    subject: UserId | None = None,
) -> None:
    """Do something to one table, log it and announce it there."""
    await visit.begin()
    async with visit.hall.round() as visits:
        guild_id = (await _authorised(visit, visits.tx)).guild_id
        async with visits.at(await _table_meant(visit, visits.tx, guild_id, which)) as sitting:
            done = await deed(sitting)
            await _announce(sitting, _act(visit, done, reason, subject))
    table = sitting.table
    await visit.show([f"{title_link(table)}: you {said(done, table.names)}."])


async def ban(visit: Visit, user_id: UserId, reason: str, banned: bool) -> None:
    await visit.begin()
    async with visit.hall.round() as visits:
        tx = visits.tx
        guild_id = (await _authorised(visit, tx)).guild_id
        if await guilds.is_banned(tx, guild_id, user_id) == banned:
            raise Refused(f"They are {'already' if banned else 'not'} banned from games here.")
        await guilds.set_banned(tx, guild_id, user_id, banned)
        deed = "banned someone from games" if banned else "lifted a ban"
        act_id = await guilds.record(tx, _act(visit, deed, reason, user_id))
        for table in await tables.of_person(tx, user_id, guild_id):
            async with visits.at(table.id) as sitting:
                sitting.owe(letters.Moderated(act_id))
                await acts.unseat(sitting, user_id)
    await visit.show([f"<@{user_id}> {'is banned from' if banned else 'may play'} games here."])


async def table_choices(visit: Visit, text: str) -> list[Choice]:
    async with visit.hall.database.reading() as tx:
        titles = await tables.labels_in(tx, (await _authorised(visit, tx)).guild_id)
    choices = [Choice(str(table_id), label) for table_id, label in titles.items()]
    return (
        best_matches(text, choices, lambda c: [c.label], unfinished=True)
        if words_in(text)
        else choices
    )


async def _authorised(visit: Visit, tx: Transaction) -> Setup:
    interaction, member = visit.interaction, visit.interaction.user
    if interaction.guild_id and isinstance(member, discord.Member):
        setup = await guilds.setup_of(tx, interaction.guild_id)
        if interaction.permissions.manage_guild or member.get_role(setup.role_id or 0):
            return setup
    raise Refused("This is for a server's moderators: it needs Manage Server, or their role.")


async def _table_meant(visit: Visit, tx: Transaction, guild_id: int, which: str | None) -> TableId:
    if which is None:
        if table := await tables.in_thread(tx, visit.interaction.channel_id):
            return table.id
        raise Refused("Type this in the game's thread, or choose the game with the option “table”.")
    labels = await tables.labels_in(tx, guild_id)
    named = [TableId(number_in(which.lstrip("#")))] if which.lstrip("#").isdecimal() else []
    meant = named or best_matches(which, list(labels), lambda table_id: [labels[table_id]])
    if len(meant) != 1 or meant[0] not in labels:
        raise Refused(f"“{which}” is not one open game of this server. Pick it from the list.")
    return meant[0]


async def _announce(sitting: Sitting, done: Act) -> None:
    done.table_id = sitting.table.id
    sitting.owe(letters.Moderated(await guilds.record(sitting.tx, done)))


def _act(visit: Visit, deed: str, reason: str, subject: UserId | None = None) -> Act:
    return Act(
        guild_id=visit.interaction.guild_id or 0,
        moderator_id=visit.user_id,
        deed=deed,
        subject_id=subject,
        reason=" ".join(reason.split()),
        at=clock.now(),
    )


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


def _missing_permissions(visit: Visit, setup: Setup) -> dict[int, list[str]]:
    interaction, guild = visit.interaction, visit.interaction.guild
    missing = {interaction.channel_id or 0: permissions.missing(interaction.app_permissions)}
    if not (guild and setup.channels):
        return missing
    channels = filter(None, map(guild.get_channel, setup.channels))
    return {c.id: permissions.missing(c.permissions_for(guild.me)) for c in channels}
