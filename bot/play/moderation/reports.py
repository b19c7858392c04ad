"""A server's audit log, and the reported whispers in it. Nobody sees a report about themselves."""

from bot import utc
from bot.model import letters
from bot.model.ids import UserId
from bot.model.moderation import Act, Member
from bot.model.table import Table
from bot.play.authority import authorised, is_moderator
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.whispers import GONE
from bot.store import moderation, tables, whispers
from bot.store.database import Transaction
from games.core.refusal import Refused

KEPT_AFTER_DELETION = 29 * utc.DAY
"""How long a report outlives its subject's data. The privacy page promises 30 days at most."""


async def report(change: Change, user_id: UserId, whisper_id: int) -> None:
    """Put a whisper in the audit log. Only its reader can, and their second report adds nothing."""
    tx, table = change.tx, change.table
    whisper = await whispers.find(tx, whisper_id)
    if not (whisper and whisper.table_id == table.id and user_id in whisper.readers):
        raise Refused(GONE)
    if await moderation.has_reported(tx, table.guild_id, user_id, whisper_id):
        return
    act = Act(
        guild_id=table.guild_id,
        table_id=table.id,
        moderator_id=user_id,
        description="reported a whisper",
        subject_id=whisper.author,
        reason=whisper.text,
        at=utc.now(),
        whisper_id=whisper_id,
        unread=True,
    )
    await moderation.record(tx, act)
    await change.owe_the_log(table.guild_id, letters.ReportWaits())


async def one_waits_for(tx: Transaction, member: Member) -> bool:
    return await is_moderator(tx, member) and bool(await moderation.unread_reports(tx, member, 1))


async def read_unread(batch: Batch, member: Member, most: int) -> list[tuple[Act, Table | None]]:
    await authorised(batch.tx, member)
    return await _read(batch.tx, await moderation.unread_reports(batch.tx, member, most))


async def read_audit(
    batch: Batch, member: Member, page: int, size: int
) -> tuple[list[tuple[Act, Table | None]], bool]:
    """A page of the audit log, and whether another follows it."""
    await authorised(batch.tx, member)
    acts = await moderation.acts(batch.tx, member, size + 1, page * size)
    return await _read(batch.tx, acts[:size]), len(acts) > size


async def _read(tx: Transaction, acts: list[Act]) -> list[tuple[Act, Table | None]]:
    """Give each act its table, and note that a moderator has looked at the reports among them."""
    for act in acts:
        if act.unread:
            await moderation.mark_read(tx, act)
    return [(act, await tables.load(tx, act.table_id) if act.table_id else None) for act in acts]
