"""One person's data. What is also other people's, such as a result, stays without them."""

import asyncio
import re
import secrets
from collections.abc import Iterator
from typing import Any

from bot import utc
from bot.model.deals import Offer
from bot.model.ids import UserId
from bot.model.player import SeatStatus
from bot.model.table import Status
from bot.play.batch import Batch
from bot.play.leagues.entrants import withdraw_everywhere
from bot.play.moderation.reports import KEPT_AFTER_DELETION
from bot.play.moderation.unseating import leave_all_tables
from bot.play.privacy.uploads import blank_uploads, cancel_loads
from bot.play.searches import looking
from bot.play.seats import hashed_id
from bot.play.telling import live
from bot.store import deals, deletions, privacy, tables, uploads
from bot.store.database import Transaction
from bot.store.deletions import Deletion
from bot.store.privacy import DELETED


async def stored_about(tx: Transaction, user_id: UserId) -> dict[str, list[dict[str, Any]]]:
    return await privacy.gather(tx, user_id)


async def erase(batch: Batch, user_id: UserId) -> None:
    now = utc.now()
    await _erase(batch, user_id, now)
    await deletions.add(batch.tx, Deletion.of(user_id, now))


async def erase_again(batch: Batch, recorded: list[Deletion]) -> None:
    """Make those of the recorded deletions that this database has not had, since it is older."""
    missed = set(recorded).difference(await deletions.applied(batch.tx))
    everyone = await privacy.everyone(batch.tx) if missed else []
    for deletion in sorted(missed, key=lambda each: each.at):
        for user_id in filter(deletion.is_of, everyone):
            await _erase(batch, user_id, deletion.at)
        await deletions.add(batch.tx, deletion)


async def _erase(batch: Batch, user_id: UserId, asked_at: int) -> None:
    """Delete someone's data. Their games go on without them.

    Bans, blocks, mutes and reports of them stay, or deleting would be a way round those.
    """
    tx = batch.tx
    await cancel_loads(batch, user_id)
    for table_id in await uploads.tables_of(tx, user_id):
        await blank_uploads(batch, table_id, user_id)
    for table_id in await privacy.hosted_guests(tx, user_id):
        async with batch.changing(table_id) as change:
            change.table.refereeing.forget_guests()
    await withdraw_everywhere(batch, user_id, None)
    await looking.stop(batch, user_id, None)
    await leave_all_tables(batch, user_id, None)
    for table_id in await tables.ever_joined(tx, user_id, Status.RUNNING):
        async with batch.changing(table_id) as change:
            seating = change.table.seating
            if (known := seating.record_of(user_id)) and known.status is not SeatStatus.INVITED:
                seating.barred[hashed_id(change.table.key, user_id)] = known.seat
            await live.rewrite_closed_offers(change)  # Those that they made are withdrawn below.
    blanked = _without_words_of(user_id, await deals.in_chains_of(tx, user_id))
    for offer_id, promise, request in await asyncio.to_thread(list, blanked):
        await deals.reword(tx, offer_id, promise, request)
    stand_in = -1 - secrets.randbelow(2**62)
    await privacy.erase(tx, user_id, stand_in, asked_at + KEPT_AFTER_DELETION)


def _without_words_of(user_id: UserId, offers: list[Offer]) -> Iterator[tuple[int, str, str]]:
    """Each offer that holds this person's words: its id, promise and request, with those blanked.

    A counter starts as a copy of the words that it answers, so copies are blanked too.
    """
    by_id = {offer.id: offer for offer in offers}

    def kept(offer: Offer, side: str, other_side: str) -> str:
        text: str = getattr(offer, side)
        answered = by_id.get(offer.answers or 0)
        copied: str = getattr(answered, other_side, "")
        copy_kept = kept(answered, other_side, side) if answered and copied else ""
        if offer.author == user_id and text and text != copied:
            return DELETED
        if copy_kept == copied:
            return text
        # A word or two in the middle of a sentence are its writer's own.
        where = r"(?<!\w)" if copied.count(" ") > 1 else "^"
        return re.sub(rf"{where}{re.escape(copied)}(?!\w)", lambda _: copy_kept, text)

    for offer in offers:
        promise, request = kept(offer, "promise", "request"), kept(offer, "request", "promise")
        if (promise, request) != (offer.promise, offer.request):
            yield offer.id, promise, request
