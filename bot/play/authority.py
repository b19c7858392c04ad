"""Who is a server's moderator, and the record of what they do."""

from bot import utc
from bot.model import letters
from bot.model.ids import UserId
from bot.model.moderation import Act, Member, Setup
from bot.model.table import Table
from bot.play.batch import Batch
from bot.play.typed_text import one_line
from bot.store import moderation
from bot.store.database import Transaction
from games.core.refusal import Refused


async def is_moderator(tx: Transaction, member: Member) -> bool:
    setup = await moderation.setup_of(tx, member.guild_id)
    return member.manages_server or setup.role_id in member.role_ids


async def authorised(tx: Transaction, member: Member) -> Setup:
    if not await is_moderator(tx, member):
        raise Refused("This is for a server's moderators: it needs Manage Server, or their role.")
    return await moderation.setup_of(tx, member.guild_id)


async def record(
    batch: Batch,
    member: Member,
    description: str,
    reason: str,
    subject: UserId | None = None,
    table: Table | None = None,
) -> int:
    """Write an act in the audit log, tell the log channel of it, and return its id."""
    act = Act(
        guild_id=member.guild_id,
        table_id=table.id if table else None,
        entry=table.entries - 1 if table else None,
        moderator_id=member.user_id,
        description=description,
        subject_id=subject,
        reason=one_line(reason),
        at=utc.now(),
    )
    act_id = await moderation.record(batch.tx, act)
    await batch.owe_the_log(member.guild_id, letters.Moderated(act_id))
    return act_id
