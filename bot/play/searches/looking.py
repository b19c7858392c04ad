"""Starting and stopping a search, and what time does to one."""

from bot import utc
from bot.model import letters
from bot.model.delivery import Destination
from bot.model.front_door import FrontDoor
from bot.model.ids import NO_TABLE, UserId
from bot.model.searches import Search
from bot.play.admission import check_may_play, check_offered
from bot.play.batch import Batch
from bot.store import front_door, moderation, searches
from bot.store.database import Transaction
from games.core.refusal import Refused


async def search_of(tx: Transaction, guild_id: int, user_id: UserId) -> Search | None:
    return await searches.find(tx, guild_id, user_id)


async def look(batch: Batch, search: Search) -> None:
    """Start a search. Someone who only changes their games keeps their place in the queue."""
    tx, guild_id = batch.tx, search.guild_id
    setup = await moderation.setup_of(tx, guild_id)
    await check_may_play(tx, guild_id, search.user_id)
    for game in search.games:
        check_offered(setup, game)
    if not search.channels:
        raise Refused(
            "I can run games in no channel where you can write. /admin setup shows a moderator why."
        )
    if earlier := await searches.find(tx, guild_id, search.user_id):
        search.since, search.not_before = earlier.since, earlier.not_before
        search.offered_computers = earlier.offered_computers
    await searches.save(tx, search)
    await front_door.add(tx, FrontDoor(guild_id))
    await batch.openings_changed(guild_id)


async def stop(batch: Batch, user_id: UserId, guild_id: int | None) -> None:
    """End someone's search in one server or, with no `guild_id`, in all."""
    for server in await searches.servers_of(batch.tx, user_id):
        if guild_id in (None, server):
            await searches.remove(batch.tx, server, user_id)
            await batch.openings_changed(server)


async def try_again(batch: Batch, user_id: UserId) -> None:
    """Have their searches looked at, because something that held them back has gone."""
    for guild_id in await searches.servers_of(batch.tx, user_id):
        await batch.openings_changed(guild_id)


async def take_computers(batch: Batch, guild_id: int, user_id: UserId) -> None:
    search = await searches.find(batch.tx, guild_id, user_id)
    if search is None:
        raise Refused("You are no longer looking for a game. Yours are in /games.")
    if search.computers_from > utc.now():
        raise Refused("Computers are offered after a day. For a game with them now, use /new.")
    await check_may_play(batch.tx, guild_id, user_id)
    search.takes_computers = True
    await searches.save(batch.tx, search)
    await batch.openings_changed(guild_id)


async def without_a_channel(tx: Transaction, guild_id: int) -> set[UserId]:
    """The people whose searches know only of channels where games no longer go."""
    setup, known = await moderation.setup_of(tx, guild_id), await searches.in_server(tx, guild_id)
    return {search.user_id for search in known if not any(map(setup.allows, search.channels))}


async def keep_channels(batch: Batch, guild_id: int, user_id: UserId, usable: list[int]) -> None:
    """Bring a search up to date with the channels that its person can use. With none it ends."""
    search = await searches.find(batch.tx, guild_id, user_id)
    if search and usable:
        in_order = dict.fromkeys([*search.channels, *usable])
        search.channels = [channel_id for channel_id in in_order if channel_id in usable]
        await searches.save(batch.tx, search)
    elif search:
        await _give_up(batch, search)


async def follow_time(batch: Batch, guild_id: int) -> int | None:
    """Offer computers after a day, and end searches after three. Gives when the next is due.

    A search also ends if all its games have been turned off.
    """
    now, moments = utc.now(), []
    offered = {game.key for game in (await moderation.setup_of(batch.tx, guild_id)).offered}
    for search in await searches.in_server(batch.tx, guild_id):
        if search.ends <= now or offered.isdisjoint(search.games):
            await _give_up(batch, search)
            continue
        if search.computers_from <= now and not search.offered_computers:
            search.offered_computers = True
            await searches.save(batch.tx, search)
            await batch.owe_at(
                Destination(NO_TABLE, search.user_id), letters.StillLooking(guild_id)
            )
        moments.append(search.ends if search.offered_computers else search.computers_from)
    return min(moments, default=None)


async def _give_up(batch: Batch, search: Search) -> None:
    await searches.remove(batch.tx, search.guild_id, search.user_id)
    await batch.owe_at(Destination(NO_TABLE, search.user_id), letters.NoneFound(search.guild_id))
