"""Who is a server's moderator, and the record of what they do."""

from bot import utc
from bot.model.ids import TableId, UserId
from bot.model.moderation import Act, Member, Setup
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
