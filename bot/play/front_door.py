"""A server's hello and home posts."""

from collections.abc import Iterable

from msgspec import structs

from bot.model.front_door import FrontDoor, Home
from bot.model.moderation import Member
from bot.play.authority import authorised
from bot.play.batch import Batch
from bot.store import front_door
from bot.store.database import Transaction
from games.core.refusal import Refused

MOST_HOMES = 30


async def owe_hellos(batch: Batch, guild_ids: Iterable[int]) -> None:
    """Have hello said in those of these servers that have never had it."""
    for guild_id in guild_ids:
        if await front_door.add(batch.tx, FrontDoor(guild_id, owes_hello=True)):
            await batch.openings_changed(guild_id)


async def homes(tx: Transaction, guild_id: int) -> list[Home]:
    return await front_door.homes(tx, guild_id)


async def put_home(batch: Batch, member: Member, home: Home) -> None:
    """Have a home post in this channel. One that is there already stays, and is written again."""
    await authorised(batch.tx, member)
    known = {each.channel_id: each for each in await homes(batch.tx, home.guild_id)}
    if earlier := known.get(home.channel_id):
        home = structs.replace(earlier, asked_for=earlier.asked_for + 1)
    elif len(known) >= MOST_HOMES:
        raise Refused(f"A server can have {MOST_HOMES} home posts. Delete one first.")
    await front_door.add(batch.tx, FrontDoor(home.guild_id))
    await front_door.save_home(batch.tx, home)
    await batch.openings_changed(home.guild_id)
