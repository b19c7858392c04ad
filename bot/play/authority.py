"""Who is a server's moderator, and the record of what they do."""

from bot import utc
from bot.model.ids import TableId, UserId
from bot.model.moderation import Act, Member, Setup
from bot.store import moderation
from bot.store.database import Transaction
from games.core.refusal import Refused


async def authorised(tx: Transaction, member: Member) -> Setup:
    setup = await moderation.setup_of(tx, member.guild_id)
    if not (member.manages_server or setup.role_id in member.role_ids):
        raise Refused("This is for a server's moderators: it needs Manage Server, or their role.")
    return setup


async def record(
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
