"""Who may reach whom. Whatever one person can make the bot send to another is checked here.

No refusal names a block, and none is passed off as a success. So a block can be guessed.
"""

from bot import utc
from bot.model.ids import UserId
from bot.model.people import Invitee
from bot.model.player import Player
from bot.model.table import Table
from bot.store import contact, moderation
from bot.store.database import Transaction
from games.core.refusal import Refused
from games.core.seats import Seat

MAY_NOT_WRITE = "You may not write in that game's channel now, so I pass nothing on for you."

MOST_INVITATIONS = 5
"""How many invitations one person can send another in a day, if none is accepted."""
MOST_RECALLS = 3
"""How often someone can make another be called again for the same thing, by taking back a move or
by leaving a lobby and joining it again.
"""


def person_in(table: Table, seat: Seat) -> UserId | None:
    """The one person whose seat this is. A faction's, a guest's and a computer's have none."""
    held_by = (player.user_id for player in table.seating.people if player.seat == seat)
    return None if table.game.teams else next(held_by, None)


async def not_listening(
    tx: Transaction, table: Table, author: UserId | None, seat: Seat
) -> set[UserId]:
    """The people at a table who take no offers or whispers that `author` makes for this seat."""
    unwilling = set(await contact.who_mutes_or_blocks(tx, table.id, author)) if author else set()
    if person_in(table, seat) is None:
        unwilling.update(await contact.who_mutes_seat(tx, table.id, seat))
    return unwilling


def is_closed(table: Table, seat: Seat, unwilling: set[UserId]) -> bool:
    """Whether people act for this seat, and none of them is listening."""
    holders = table.seating.holders(seat)
    return bool(holders) and all(player.user_id in unwilling for player in holders)


async def muted_seats(tx: Transaction, table: Table, user_id: UserId) -> list[Seat]:
    """The seats that this person has muted, or whose people they have."""
    people = await contact.muted_by(tx, user_id)
    seats = await contact.seats_muted_by(tx, table.id, user_id)
    return [
        seat
        for seat in range(table.seating.size)
        if (person in people if (person := person_in(table, seat)) else seat in seats)
    ]


async def may_nudge(tx: Transaction, user_id: UserId, other: Player) -> bool:
    return not await contact.has_blocked(tx, other.user_id, user_id)


async def check_may_join(tx: Transaction, table: Table, user_id: UserId) -> None:
    if await contact.has_blocked(tx, table.seating.host.user_id, user_id):
        raise Refused("You cannot join this lobby.")


async def may_invite(tx: Transaction, host_id: UserId, user_id: UserId) -> bool:
    were_declined = await contact.invitations(tx, host_id, user_id, utc.now())
    if any(were_declined) or len(were_declined) >= MOST_INVITATIONS:
        return False
    blocked = await contact.has_blocked(tx, user_id, host_id)
    return not (blocked or await contact.has_blocked(tx, host_id, user_id))


async def check_may_invite(
    tx: Transaction, table: Table, host_id: UserId, invitee: Invitee
) -> None:
    user_id, name = invitee.account.user_id, invitee.account.display_name
    if await moderation.is_banned(tx, table.guild_id, user_id):
        raise Refused(f"{name} is banned from games in this server.")
    if table.delivery.channel_id not in invitee.hosts_channels:
        raise Refused(MAY_NOT_WRITE)
    if table.delivery.channel_id not in invitee.channels:
        raise Refused(f"{name} cannot see this game's channel, so an invitation would be lost.")
    if await contact.has_blocked(tx, host_id, user_id):
        raise Refused(f"You have blocked {name}. To invite them, first use /unblock.")
    if not await may_invite(tx, host_id, user_id):
        raise Refused(f"I cannot invite {name} for you today.")


async def note_invitation(
    tx: Transaction, table: Table, host_id: UserId, user_id: UserId, *, declined: bool = False
) -> None:
    """Remember for a day that an invitation was sent, or declined."""
    expires = utc.now() + utc.DAY
    await contact.add_invitation(tx, table.id, host_id, user_id, declined=declined, expires=expires)


async def note_joined(tx: Transaction, table: Table, user_id: UserId) -> None:
    """An invitation that is accepted was welcome, and so counts against nobody."""
    await contact.forget_invitations(tx, table.id, user_id)


async def note_left(tx: Transaction, table: Table, user_id: UserId) -> None:
    """Keep a search from seating them there again today, as if they had declined its invitation.

    It is recorded as their own, so that it keeps no host from inviting them.
    """
    await note_invitation(tx, table, user_id, user_id, declined=True)
