"""Keeping a server's uploads by name, finding them again, and deleting them."""

from enum import Enum, auto

from msgspec import structs

from bot import utc
from bot.model.ids import UserId, random_id
from bot.model.moderation import Member
from bot.model.player import Player
from bot.model.saved import LONGEST_NAME, MOST_EACH, Saved, SavedFile
from bot.model.table import Table
from bot.play.authority import is_moderator, record
from bot.play.batch import Batch
from bot.play.typed_text import one_line
from bot.spreadsheets.cells import cited, tidy
from bot.spreadsheets.reading import Reading
from bot.store import saved as store
from bot.store.database import Transaction
from games.core.refusal import Refused


class Room(Enum):
    """What saving a file would do."""

    NEW = auto()
    REPLACES = auto()
    FULL = auto()


async def to_save(
    tx: Transaction, table: Table, player: Player, reading: Reading, name: str, shared: bool | None
) -> SavedFile:
    """Unless `shared` says otherwise, a file that replaces a private one is private too."""
    material = reading.material
    file = SavedFile(
        id=random_id(),
        guild_id=table.guild_id,
        author=player.user_id,
        author_name=player.name,
        kind=material.key,
        name=one_line(tidy(name)[:LONGEST_NAME]) or material.title,
        shared=not (material.secret or reading.owners) if shared is None else shared,
        made=utc.now(),
        content=[dict(row) for row in reading.rows],
    )
    replaced = [old for old in await _by_author_of(tx, file) if _replaces(file, old)]
    stays_private = shared is None and not all(old.shared for old in replaced)
    return structs.replace(file, shared=False) if stays_private else file


async def room_for(tx: Transaction, file: Saved) -> Room:
    own = await _by_author_of(tx, file)
    if any(_replaces(file, old) for old in own):
        return Room.REPLACES
    return Room.NEW if len(own) < MOST_EACH else Room.FULL


async def save(tx: Transaction, file: SavedFile) -> None:
    """Save a file over any of the same author, kind and name, unless they have no room."""
    if await room_for(tx, file) is Room.FULL:
        return
    for old in await _by_author_of(tx, file):
        if _replaces(file, old):
            await store.delete(tx, old)
    await store.add(tx, file)


async def known_to(tx: Transaction, member: Member) -> list[Saved]:
    """The files that this person can list, their own first.

    A moderator's list also has the files that are not shared, so that they can be deleted.
    """
    moderates, user_id = await is_moderator(tx, member), member.user_id
    every = await store.in_guild(tx, member.guild_id)
    known = [each for each in every if moderates or each.is_open_to(user_id)]
    return sorted(known, key=lambda each: each.author != user_id)


async def deletable(tx: Transaction, member: Member) -> list[Saved]:
    moderates = await is_moderator(tx, member)
    return [s for s in await known_to(tx, member) if moderates or s.author == member.user_id]


async def to_load(tx: Transaction, member: Member, text: str) -> SavedFile:
    saved = _named(await known_to(tx, member), member.user_id, text)
    if not saved.is_open_to(member.user_id):
        raise Refused(f"{cited(saved.name)} is not shared, so only its uploader can load it.")
    return await store.file_of(tx, saved)


async def delete(batch: Batch, member: Member, text: str) -> Saved:
    """Delete a saved file. Tables that have already loaded it keep its contents."""
    tx = batch.tx
    saved = _named(await known_to(tx, member), member.user_id, text)
    if saved not in await deletable(tx, member):
        raise Refused(f"Only its uploader or a moderator can delete {cited(saved.name)}.")
    await store.delete(tx, saved)
    if saved.author != member.user_id:
        await record(batch, member, f"deleted a saved {saved.kind} file", "", saved.author)
    return saved


def _named(known: list[Saved], user_id: UserId, text: str) -> Saved:
    """The file that autocomplete's value or a whole name means. One's own is preferred."""
    text = tidy(text)
    meant = [each for each in known if text in (str(each.id), each.label) or each.is_named(text)]
    meant = [each for each in meant if each.author == user_id] or meant
    if not meant:
        raise Refused(f"I find nothing saved here as {cited(text)}. See /saved list.")
    if len(meant) > 1:
        raise Refused(f"Several files are saved as {cited(text)}. Pick one as you type its name.")
    return meant[0]


async def _by_author_of(tx: Transaction, file: Saved) -> list[Saved]:
    return [each for each in await store.in_guild(tx, file.guild_id) if each.author == file.author]


def _replaces(new: Saved, old: Saved) -> bool:
    return old.kind == new.kind and old.is_named(new.name)
